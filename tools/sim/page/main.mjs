// Joins the page to the firmware: buttons in; pixels, text and saves out.
import { boot } from "./boot.mjs";
import { connectButtons } from "./buttons.mjs";
import { keepAwake, keepSaves } from "./keeping.mjs";
import { connectRecords, isBusy } from "./records.mjs";
import { Screen } from "./screen.mjs";
import { BrowserStore } from "./store.mjs";

const $ = (id) => document.getElementById(id);

function stop(message, action) {
  $("notice-text").textContent = message;
  $("reload").textContent = action;
  if (!$("notice").open) $("notice").showModal();
}

// As "2026-12-25 19:30:00-05:00", so that an evening game keeps its day.
function localTime() {
  const now = new Date();
  const ahead = -now.getTimezoneOffset();
  const clock = (milliseconds) => new Date(milliseconds).toISOString().replace("T", " ");
  const offset = (ahead < 0 ? "-" : "+") + clock(Math.abs(ahead) * 60_000).slice(11, 16);
  return clock(now.getTime() + ahead * 60_000).slice(0, 19) + (ahead ? offset : "");
}

async function start() {
  const store = new BrowserStore(() => stop("Tallygrove is open in another tab.", "Play here"));
  const [runtime, firmware] = await Promise.all([
    import("./micropython.mjs"),
    fetch("firmware.json").then((response) => response.json()),
  ]);
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
  const simulator = await boot(runtime, firmware, store.forFirmware(), seed);
  const screen = new Screen($("screen"), $("text"), $("changes"));
  const backups = simulator.backups();
  const remind = keepSaves(store);

  function run() {
    if (!store.isOurs() || isBusy()) return;
    const date = localTime();
    let worked = false;
    while (simulator.tick(Math.floor(performance.now()) % 2 ** 29, date)) worked = true;
    remind();
    if (!worked) return;
    const state = JSON.parse(simulator.state());
    screen.show(simulator.frame(), state);
    $("bgstats").hidden = !state.link;
    $("bgstats").href = state.link;
    $("picture").hidden = !state.picture;
    $("picture").download = state.picture;
  }

  $("picture").onclick = () => {
    $("picture").href = screen.asPicture();
    $("picture").blur(); // or Enter, which is A, would save it again
  };

  connectButtons(simulator, run);
  connectRecords(backups, store, run);
  run();
  keepAwake();
  document.body.dataset.ready = "true";
  if (document.querySelector("meta[name=offline]")) navigator.serviceWorker?.register("offline.js");
}

$("reload").onclick = () => location.reload();
$("notice").oncancel = (event) => event.preventDefault();
start().catch((error) => stop(`Tallygrove could not start: ${error.message}`, "Try again"));
