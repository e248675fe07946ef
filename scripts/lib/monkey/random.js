import { generator } from "../seeded.js";

/** Seeded choices. */
export class Random {
  /** @param {number} seed */
  constructor(seed) {
    /** A number from 0 to 1. */
    this.next = generator(seed);
  }

  /** @param {number} probability */
  chance(probability) {
    return this.next() < probability;
  }

  /**
   * @template T
   * @param {ArrayLike<T>} all
   */
  pick(all) {
    return all[Math.floor(this.next() * all.length)];
  }

  /**
   * @template {{weight: number}} T
   * @param {T[]} all
   */
  pickByWeight(all) {
    let rest = this.next() * all.reduce((sum, { weight }) => sum + weight, 0);
    return all.find(({ weight }) => (rest -= weight) < 0) ?? all[0];
  }
}
