// Reads a job from headless.py on standard input, and writes what happened to standard output.
import { json } from "node:stream/consumers";
import { boot } from "./page/boot.mjs";

// Otherwise Node would quote the runtime's source, which is one very long line.
process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));
const job = await json(process.stdin);
const files = new Map(Object.entries(job.files));
const store = {
  names: () => [...files.keys()].join(" "),
  get: (name) => files.get(name),
  set: (name, text) => Boolean(files.set(name, text)),
  remove: (name) => files.delete(name),
};
const simulator = await boot(await import(job.runtime), job.firmware, store, job.seed, false);

const wanted = new Set(job.shots);
const shots = [];
const runUntilIdle = (pressed) => {
  while (simulator.tick(0, ""));
  if (wanted.has(pressed)) shots.push([simulator.frame(), JSON.parse(simulator.state()).flipped]);
};
runUntilIdle(0);
job.keys.forEach((key, index) => {
  if (typeof key === "string") simulator.type(key);
  else if (Array.isArray(key)) for (const event of key) simulator.finger(...event);
  else {
    simulator.down(key);
    simulator.up();
  }
  runUntilIdle(index + 1);
});
const { lines } = JSON.parse(simulator.state());
process.stdout.write(JSON.stringify({ lines, shots, files: Object.fromEntries(files) }));
