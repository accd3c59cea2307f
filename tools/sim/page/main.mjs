// Joins the page to the firmware: buttons in; pixels, text and saves out.
import { boot } from "./boot.mjs";
import { connectButtons } from "./buttons.mjs";
import { connectRecords } from "./records.mjs";
import { Screen } from "./screen.mjs";
import { BrowserStore } from "./store.mjs";

const $ = (id) => document.getElementById(id);

function stop(message, action) {
  $("notice-text").textContent = message;
  $("reload").textContent = action;
  if (!$("notice").open) $("notice").showModal();
}

function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  addEventListener("pointerdown", ask, { once: true }); // some browsers want a touch first
  ask();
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

  function run() {
    if (!store.isOurs()) return;
    const date = new Date().toISOString().slice(0, 19).replace("T", " ");
    let worked = false;
    while (simulator.tick(Math.floor(performance.now()) % 2 ** 29, date)) worked = true;
    if (!worked) return;
    const state = JSON.parse(simulator.state());
    screen.show(simulator.frame(), state);
    $("bgstats").hidden = !state.link;
    $("bgstats").href = state.link;
  }

  connectButtons(simulator, run);
  connectRecords(simulator, store, run);
  run();
  keepAwake();
  document.body.dataset.ready = "true";
  if (document.querySelector("meta[name=offline]")) {
    navigator.serviceWorker?.register("offline.js");
    navigator.storage?.persist?.();
  }
}

$("reload").onclick = () => location.reload();
$("notice").oncancel = (event) => event.preventDefault();
start().catch((error) => stop(`Tallygrove could not start: ${error.message}`, "Try again"));
