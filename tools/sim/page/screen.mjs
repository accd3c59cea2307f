// Shows the screen, either sharp or as the board's own pixels, and its text to a screen reader.
import { isAPhone } from "./phone.mjs";
import { SharpPicture } from "./sharp.mjs";

const $ = (id) => document.getElementById(id);
const SIZE = 240;

export class Screen {
  #sharp;
  #frame;
  #palette;
  #lines = [];
  #asPixels = false;

  // `frame` gives the board's frame, with one hex digit for each pixel.
  constructor(symbols, frame) {
    this.#frame = frame;
    this.#sharp = new SharpPicture(symbols);
    new ResizeObserver(() => this.#fit()).observe($("glass"));
    addEventListener("resize", () => this.#fit()); // A zoom changes only the display's pixels.
    $("pixels").onclick = () => {
      this.#asPixels = !this.#asPixels;
      $("pixels").setAttribute("aria-pressed", this.#asPixels);
      $("pixels").blur(); // Otherwise Enter, which is A, would switch it back.
      this.#fit();
    };
    this.#fit();
  }

  // A phone has no button to come back from the pixels.
  leaveAnyPixels() {
    if (this.#asPixels && isAPhone()) $("pixels").click();
  }

  // The board's pixels each take a whole number of the display's own.
  #fit() {
    const room = Math.round($("glass").getBoundingClientRect().width * devicePixelRatio);
    const side = this.#asPixels ? SIZE * Math.max(1, Math.floor(room / SIZE)) : room;
    $("face").style.width = $("face").style.height = `${side / devicePixelRatio}px`;
    $("sharp").width = $("sharp").height = side;
    $("sharp").hidden = this.#asPixels;
    $("screen").hidden = !this.#asPixels;
    if (this.#palette) this.#draw();
  }

  #draw() {
    if (!this.#asPixels) return this.#sharp.drawOn($("sharp"));
    const [frame, image] = [this.#frame(), new ImageData(SIZE, SIZE)];
    for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
      const colour = 3 * parseInt(frame[pixel], 16);
      for (let channel = 0; channel < 3; channel++) image.data[4 * pixel + channel] = this.#palette[colour + channel];
      image.data[4 * pixel + 3] = 255;
    }
    $("screen").getContext("2d").putImageData(image, 0, 0);
  }

  show({ flipped, hasHints, palette, calls }) {
    this.#palette = palette;
    this.#sharp.add(calls, palette);
    if (calls.length) this.#draw();
    $("face").classList.toggle("flipped", flipped);
    $("face").classList.toggle("without-hints", !hasHints);
  }

  // The whole screen can be browsed; only what is new is announced.
  speak({ lines: all, hasHints, isTiming }) {
    const lines = hasHints && isAPhone() ? all.slice(0, -1) : all;
    const spoken = (line) => inWords(line.replace(/^> /, "Selected: "));
    const fresh = lines.filter((line) => !this.#lines.includes(line) && !this.#lines.includes(`> ${line}`));
    this.#lines = lines;
    $("text").replaceChildren(
      ...lines.map((line) => Object.assign(document.createElement("p"), { textContent: spoken(line) })),
    );
    // A running timer would otherwise be read out every second.
    $("changes").textContent = fresh.filter((line) => !(isTiming && /\d:\d\d$/.test(line))).map(spoken).join(". ");
  }
}

export const inWords = (text) => text.replaceAll("☀", " energy");
