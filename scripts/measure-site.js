// Measures a release build against its targets, and exits with an error if it misses one.
// Usage: node scripts/measure-site.js [size,loading,screens,lighthouse,tasks,memory,distant]
// DIST names the build's folder, which is otherwise dist/.
import { measureDistant } from "./measure/distant.js";
import { measureLighthouse } from "./measure/lighthouse.js";
import { measureLoading, measureScreens, measureSize } from "./measure/loading.js";
import { measureMemory } from "./measure/memory.js";
import { measureTasks } from "./measure/tasks.js";

/** @type {Record<string, (folder: string) => Promise<void>>} */
const MEASURES = {
  size: measureSize,
  loading: measureLoading,
  screens: measureScreens,
  lighthouse: measureLighthouse,
  tasks: measureTasks,
  memory: measureMemory,
  distant: measureDistant,
};

const folder = process.env.DIST ?? "dist";
const known = Object.keys(MEASURES);
const names = process.argv[2]?.split(",") ?? known;
for (const name of names) {
  if (!known.includes(name)) throw new Error(`Choose from ${known.join(", ")}, not ${name}.`);
}
for (const name of names) await MEASURES[name](folder);
