// A plain static server on the loopback address: no special headers, and 404 for what is missing.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { gzip as gzipWithCallback } from "node:zlib";

const compress = promisify(gzipWithCallback);

/** A sub-path, to show that the site needs no place of its own. */
const PREFIX = "/games/ur/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * @param {string} folder
 * @param {object} [options]
 * @param {boolean} [options.gzip] Compresses, as most hosts do.
 * @param {import("./slow-connection.js").SlowConnection} [options.connection] Slows every response.
 * @param {string} [options.relay] Stands in for the public relays, which nothing here may contact. Without it, this server does, and never answers as one.
 * @returns {Promise<{url: string, sent: [string, number][], close: () => void}>} `sent` has each file served, with its bytes.
 */
export async function serve(folder, { gzip = false, connection, relay } = {}) {
  /** @type {[string, number][]} */
  const sent = [];
  const server = createServer(async (request, response) => {
    const latency = connection && sleep(connection.latencyMillis);
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (!pathname.startsWith(PREFIX)) return response.writeHead(404).end();
    const file = normalize(pathname.slice(PREFIX.length) || "index.html");
    if (file === "relays.txt") return response.end(relay ?? `ws://${request.headers.host}`);
    const contents = await readFile(join(folder, file)).catch(() => null);
    if (!contents) return response.writeHead(404).end();

    const body = gzip ? await compress(contents) : contents;
    sent.push([file, body.length]);
    response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
    if (gzip) response.setHeader("content-encoding", "gzip");
    if (!connection) return response.end(body);
    await latency;
    await connection.send(response, body);
  });
  server.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${PREFIX}`,
    sent,
    close: () => server.close().closeAllConnections(),
  };
}

/** @returns {Promise<number>} A port on the loopback address that nothing is using. */
export async function freePort() {
  const { url, close } = await serve("");
  close();
  return Number(new URL(url).port);
}
