// Randomness that repeats, so that a run that fails does so every time.

/**
 * @param {number} seed
 * @returns {() => number} Mulberry32.
 */
export function generator(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * A script for the start of each page load, which gives that load random numbers of its own from the seed.
 * @param {number} seed
 */
export const seededDice = (seed) => `{
  let load = 0;
  try {
    load = Number(localStorage.loads ?? 0) + 1;
    localStorage.loads = load;
  } catch {
    // Some tests block the storage, or fill it.
  }
  const random = (${generator})(${seed} * 1e5 + load);
  crypto.getRandomValues = (bytes) => {
    for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
    return bytes;
  };
}`;
