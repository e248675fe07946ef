// A plain static server on the loopback address: no special headers, and 404 for what is missing.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** A sub-path, to show that the site needs no place of its own. */
const PREFIX = "/games/ur/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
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
 * @param {{gzip?: boolean}} [options] With `gzip` it compresses, as most hosts do.
 * @returns {Promise<{url: string, sent: [string, number][], close: () => void}>} `sent` has each file served, with its bytes.
 */
export async function serve(folder, { gzip = false } = {}) {
  /** @type {[string, number][]} */
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const file = normalize(pathname.slice(PREFIX.length) || "index.html");
    const body =
      pathname.startsWith(PREFIX) && (await readFile(join(folder, file)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    const bytes = gzip ? gzipSync(body) : body;
    sent.push([file, bytes.length]);
    response
      .writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
        ...(gzip && { "content-encoding": "gzip" }),
      })
      .end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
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
