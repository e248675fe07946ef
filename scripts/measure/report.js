/**
 * Prints a result. One that misses its target is marked, and makes the script fail.
 * @param {string} line
 * @param {boolean} [meetsTarget]
 */
export function report(line, meetsTarget = true) {
  const mark = meetsTarget ? " " : "✖";
  console.log(`${mark} ${line}`);
  if (!meetsTarget) process.exitCode = 1;
}
