// Measures the points that the master gives up in a game, in each preset that can be solved.
// Usage: node scripts/bench-master.js [GAMES [RULES...]]
import { build, lostByMaster } from "./lib/ur.js";

const PRESETS = ["finkel", "masters", "blitz", "aseb", "bell", "jewels", "museum"];

const [games = "100", ...ruleSets] = process.argv.slice(2);
build();
for (const rules of ruleSets.length ? ruleSets : PRESETS) {
  console.log(`${rules}: ${lostByMaster(rules, Number(games)).text}`);
}
