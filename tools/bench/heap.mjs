// Reads a job from memory.py, and writes the live heap at power-on and after each key.
import { json } from "node:stream/consumers";

// Otherwise Node would quote the runtime's source, which is one very long line.
process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));
const job = await json(process.stdin);
const { loadMicroPython } = await import(job.runtime);
const python = await loadMicroPython({ heapsize: 8 << 20, stdout: console.error });
for (const [path, hex] of Object.entries(job.files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, Buffer.from(hex, "hex"));
}
python.FS.chdir("/lib");

// This build collects only between calls, so collecting and reading are two.
const { collect, mem_alloc: allocated } = python.pyimport("gc");
const live = () => (collect(), allocated());
const { switch_on: switchOn, press, tick } = python.pyimport("probe");
const bare = live();
switchOn();
const settle = () => {
  let peak = 0;
  while (tick()) peak = Math.max(peak, live() - bare);
  return peak;
};
process.stdout.write(JSON.stringify([settle(), ...job.keys.map((key) => (press(key), settle()))]));
