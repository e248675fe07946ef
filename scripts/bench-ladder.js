// Plays each level against the one below it, and gives its share of wins and the throws in a game.
// Usage: node scripts/bench-ladder.js [GAMES [RULES...]]
import { build, duel, tableOf } from "./lib/ur.js";

const LEVELS = ["novice", "casual", "strong", "expert"];
const SOLVABLE = [
  ...["finkel", "bell", "jewels", "masters", "blitz", "aseb", "museum"],
  ...["finkel,safe=no", "finkel,pieces=3", "finkel,pieces=4,dice=d6"],
];
const TOO_BIG = ["stacks", "split", "tournament"];
/** The master thinks for some hundred times as long as the others. */
const MASTER_SHARE = 1 / 10;

const [count = "6000", ...chosen] = process.argv.slice(2);
const games = Number(count);
build();
for (const rules of chosen.length ? chosen : [...SOLVABLE, ...TOO_BIG]) {
  const results = LEVELS.slice(1).map((level, below) => duel(rules, [level, LEVELS[below]], games));
  // Where there is a table, perfect play stands in for the master, which is all but as strong.
  results.push(
    SOLVABLE.includes(rules)
      ? duel(rules, ["perfect", "expert"], games, `--table=${tableOf(rules)}`)
      : duel(rules, ["master", "expert"], 2 * Math.ceil((games * MASTER_SHARE) / 2)),
  );
  console.log(`${rules}: ${results.join(", ")}`);
}
