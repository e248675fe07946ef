// Plays the master against plain search, under rules that are too big to solve.
// Usage: node scripts/bench-search.js [GAMES]
import { build, duel, percent, ur } from "./lib/ur.js";

/** Rules that give more moves get a shallower search, so that the games finish. */
const OPPONENTS = {
  stacks: "search:5",
  split: "search:3",
  tournament: "search:4",
  "finkel,backward=yes": "search:4",
  "finkel,stacks=rosettes": "search:5",
  "finkel,dice=d6,capture=swap": "search:4",
  "finkel,exact=no,blockades=yes": "search:5",
};
/** The birds' bots are quick, and luck counts for more in their game. */
const BIRD_GAMES_FOR_EACH = 20;

const games = Number(process.argv[2] ?? 60);
build();
for (const [rules, search] of Object.entries(OPPONENTS)) {
  console.log(`${rules}, against ${search}: ${duel(rules, ["master", search], games)}`);
}

const options = [`--games=${BIRD_GAMES_FOR_EACH * games}`, "--paired", "--seed=2"];
const birds = ur("birds", "simulate", "--bots=master,search", ...options);
const share = percent(birds.wins[0] / birds.games);
const interval = birds.interval.map(percent).join(" to ");
console.log(`birds, against search: master ${share}% (95% interval ${interval})`);
