// Downloading the saved games as records, and loading records.
import { zip } from "./zip.mjs";

const $ = (id) => document.getElementById(id);
const LARGEST = 1_000_000;

function decode(bytes) {
  const [a, b] = bytes;
  const encoding = (a === 0xff && b === 0xfe) || (a && !b) ? "utf-16le" : (a === 0xfe && b === 0xff) || !a ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

function depth(value, level = 0) {
  if (level > 20) throw new Error("nested deeper than 20 levels");
  if (value && typeof value === "object") Object.values(value).forEach((inner) => depth(inner, level + 1));
  return value;
}

async function read(file, simulator) {
  if (file.size > LARGEST) throw new Error("the file is over 1 MB");
  // MicroPython's JSON reader lets mistakes through, so the browser's goes first.
  const text = JSON.stringify(depth(JSON.parse(decode(new Uint8Array(await file.arrayBuffer())))));
  const { error, number } = JSON.parse(simulator.check(text));
  if (error) throw new Error(error);
  return { text, number };
}

export function connectRecords(simulator, store, run) {
  let addresses = [];
  const addressOf = (blob) => addresses[addresses.push(URL.createObjectURL(blob)) - 1];

  function list(report) {
    addresses.forEach(URL.revokeObjectURL);
    addresses = [];
    const files = [];
    const rows = [];
    simulator.begin_export();
    let next;
    while ((next = JSON.parse(simulator.next_record())).record) {
      const { name, record } = next;
      const text = `${JSON.stringify(record, null, 1)}\n`;
      const link = document.createElement("a");
      link.textContent = `${record.number}. ${record.game}: ${record.players.map((player) => player.name).join(", ")}`;
      link.href = addressOf(new Blob([text], { type: "application/json" }));
      link.download = name;
      files.push([name, text]);
      rows.push(document.createElement("li"));
      rows.at(-1).append(link);
    }
    $("list").replaceChildren(...rows);
    $("download-all").hidden = !files.length;
    $("download-all").href = addressOf(zip(files));
    $("report").textContent = [...report, ...next.trouble, ...(files.length ? [] : ["No saved games yet."])].join("\n");
  }

  $("open-records").onclick = () => {
    list([]);
    $("records").showModal();
  };
  $("records").onclose = () => $("open-records").blur();
  $("choose").onclick = () => $("load").click();
  $("load").onchange = async () => {
    const report = [];
    const sound = [];
    for (const file of $("load").files) {
      await read(file, simulator).then(
        (record) => sound.push(record),
        (error) => report.push(`${file.name}: ${error.message}`),
      );
    }
    $("load").value = "";
    if (!store.isOurs()) return;
    if (sound.length) simulator.go_home();
    run();
    const outcomes = sound.sort((a, b) => a.number - b.number).map(({ text }) => simulator.load(text));
    const count = (outcome) => outcomes.filter((each) => each === outcome).length;
    if (sound.length) simulator.go_home();
    run();
    if (count(-1)) report.push(`Storage is full: ${count(-1)} not loaded.`);
    list([`Loaded ${count(1)}; ${count(0)} already here.`, ...report]);
  };
}
