// Makes seeded random actions on the release build in dist/, or in the folder that DIST names.
// Usage: node scripts/monkey.js [ACTIONS] [SEED]
import { runMonkey } from "./lib/monkey/run.js";

const count = Number(process.argv[2] ?? 20_000);
const seed = Number(process.argv[3] ?? 1);
if (!Number.isInteger(count) || !Number.isInteger(seed)) {
  throw new Error("The number of actions and the seed must be whole numbers.");
}

const { tally, faults } = await runMonkey({
  dist: process.env.DIST ?? "dist",
  count,
  seed,
  onRound({ actions }, fault) {
    if (fault) console.log(`\nFAULT: ${fault}\n`);
    const seconds = process.uptime();
    console.log(
      `${actions} actions in ${seconds.toFixed(0)} s, ${(actions / seconds).toFixed(0)} a second`,
    );
  },
});
console.log(`${tally}\nFaults: ${faults.length}`);
if (faults.length > 0) process.exitCode = 1;
