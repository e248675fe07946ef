// One slow connection that all of a server's responses share.
// It is the server that slows down, so that the fetches of workers count with the page's own.
import { setTimeout as sleep } from "node:timers/promises";

const PACKET_BYTES = 1460;

export class SlowConnection {
  /** The bytes of response bodies that have been delivered so far. */
  bytesSent = 0;
  /** When the last packet in the queue will have been sent. */
  #busyUntil = 0;

  /** @param {{bitsPerSecond: number, latencyMillis: number}} speed */
  constructor({ bitsPerSecond, latencyMillis }) {
    this.bitsPerSecond = bitsPerSecond;
    this.latencyMillis = latencyMillis;
  }

  /**
   * Sends a body a packet at a time, taking turns with the other responses.
   * @param {import("node:http").ServerResponse} response
   * @param {Buffer} body
   */
  async send(response, body) {
    this.#busyUntil = Math.max(this.#busyUntil, performance.now());
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      // Counted from the schedule and not the clock, so that late timers do not add up.
      this.#busyUntil += (packet.length * 8 * 1000) / this.bitsPerSecond;
      const wait = this.#busyUntil - performance.now();
      if (wait > 0) await sleep(wait);
      response.write(packet);
      this.bytesSent += packet.length;
    }
    response.end();
  }
}
