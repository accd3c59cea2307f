// Joins the page to the firmware: buttons, touch and typing in; pictures, text and saves out.
import { connectBack } from "./back.mjs";
import { boot } from "./boot.mjs";
import { connectButtons } from "./buttons.mjs";
import { share } from "./card.mjs";
import { connectFinger } from "./finger.mjs";
import { isBusy } from "./job.mjs";
import { keepAwake, keepSaves } from "./keeping.mjs";
import { connectLayouts } from "./layouts.mjs";
import { connectPhone } from "./phone.mjs";
import { connectRecords } from "./records.mjs";
import { Screen } from "./screen.mjs";
import { loadLettering } from "./sharp.mjs";
import { guardAgainstSlips } from "./slips.mjs";
import { BrowserStore } from "./store.mjs";
import { connectTimer } from "./timer.mjs";
import { connectTyping } from "./typing.mjs";

const $ = (id) => document.getElementById(id);
const LONG_WORK_MS = 500;

function stop(message, action) {
  $("notice-text").textContent = message;
  $("reload").textContent = action;
  if (!$("notice").open) $("notice").showModal();
}

// Returns a time like "2026-12-25 19:30:00-05:00", so that an evening game keeps its day.
function localTime() {
  const now = new Date();
  const ahead = -now.getTimezoneOffset();
  const clock = (milliseconds) => new Date(milliseconds).toISOString().replace("T", " ");
  const offset = (ahead < 0 ? "-" : "+") + clock(Math.abs(ahead) * 60_000).slice(11, 16);
  return clock(now.getTime() + ahead * 60_000).slice(0, 19) + (ahead ? offset : "");
}

async function start() {
  const store = new BrowserStore(() => stop("Tallygrove is open in another tab.", "Play here"));
  const [runtime, firmware, symbols] = await Promise.all([
    import("./micropython.mjs"),
    fetch("firmware.json").then((response) => response.json()),
    loadLettering(),
  ]);
  const simulator = await boot(runtime, firmware, store.forFirmware(), 0, true);
  simulator.draw_from((bits) => crypto.getRandomValues(new Uint32Array(1))[0] >>> (32 - bits));
  const screen = new Screen(symbols, () => simulator.frame());
  const backups = simulator.backups();
  const remind = keepSaves(store);
  let longWork = {};
  let state;
  const wasBusyAt = (time) => longWork.from < time && time < longWork.to;
  const offerTargets = connectFinger(simulator, run, wasBusyAt);
  const offerOnAPhone = connectPhone(simulator, run, wasBusyAt, offerControls);
  const offerTyping = connectTyping(simulator, run);
  const offerLayouts = connectLayouts(simulator, run);
  const followTheTimer = connectTimer(run);
  const noteHome = connectBack(() => tapButton("B"));
  const tapButton = connectButtons(simulator, run);

  function run() {
    if (!store.isOurs() || isBusy()) return;
    const date = localTime();
    const from = performance.now();
    let worked = false;
    while (simulator.tick(Math.floor(performance.now()) % 2 ** 29, date)) worked = true;
    if (performance.now() - from > LONG_WORK_MS) longWork = { from, to: performance.now() };
    remind();
    if (!worked) return;
    state = JSON.parse(simulator.state());
    screen.show(state);
    $("bgstats").hidden = !(state.link || state.lacksADate);
    $("bgstats").href = state.link || "#";
    $("picture").hidden = !state.card;
    followTheTimer(state);
    offerControls();
  }

  function offerControls() {
    const controls = JSON.parse(simulator.controls());
    if (controls) {
      offerOnAPhone(controls, state.palette);
      offerTargets(controls.targets);
      offerTyping(controls);
      offerLayouts(controls.layoutTitle);
      noteHome(controls.atHome);
    }
    screen.leaveAnyPixels();
    screen.speak(state);
  }

  $("bgstats").onclick = (event) => {
    if ($("bgstats").getAttribute("href") !== "#") return;
    event.preventDefault();
    $("bgstats").blur(); // Otherwise Enter, which is A, would ask again.
    simulator.ask_for_the_date();
    run();
  };

  $("picture").onclick = () => {
    share(state.card, state.palette);
    $("picture").blur(); // Otherwise Enter, which is A, would save it again.
  };

  guardAgainstSlips();
  connectRecords(backups, store, run, localTime);
  run();
  keepAwake();
  document.body.dataset.ready = "true";
  if (document.querySelector("meta[name=offline]")) navigator.serviceWorker?.register("offline.js");
}

$("reload").onclick = () => location.reload();
$("notice").oncancel = (event) => event.preventDefault();
start().catch((error) => stop(`Tallygrove could not start: ${error.message}`, "Try again"));
