// A real Nostr relay on the loopback address. `need_relay` in tools.sh installs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { freePort } from "./static-server.js";

const PROGRAM = fileURLToPath(new URL("relay.py", import.meta.url));

export class Relay {
  url = "";
  #port = 0;
  #folder = "";
  #eventsAMinute;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {{eventsAMinute?: number}} [options] */
  constructor({ eventsAMinute = 6000 } = {}) {
    this.#eventsAMinute = eventsAMinute;
  }

  /** Starts it, at the same address and with the same events if it has run before. */
  async start() {
    this.#port ||= await freePort();
    this.#folder ||= await mkdtemp(join(tmpdir(), "ur-relay-"));
    this.url = `ws://127.0.0.1:${this.#port}`;
    const options = [
      `--port=${this.#port}`,
      `--folder=${this.#folder}`,
      `--events-a-minute=${this.#eventsAMinute}`,
    ];
    const child = spawn("python3", [PROGRAM, ...options], { stdio: ["ignore", "pipe", "inherit"] });
    this.#process = child;
    await new Promise((resolve, reject) => {
      child.stdout.once("data", resolve);
      child.once("error", reject);
      child.once("exit", () => reject(new Error("The relay did not start. Run need_relay first.")));
    });
    return this;
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
    this.#process = undefined;
  }

  /** Stops it, and forgets every event. */
  async wipe() {
    await this.stop();
    await rm(this.#folder, { recursive: true, force: true });
    this.#folder = "";
  }
}
