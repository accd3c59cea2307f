// Shows the 4-bit frame with crisp pixels, and its text to a screen reader.
const SIZE = 240;
const PICTURE_SIZE = 4 * SIZE;

export class Screen {
  #canvas;
  #text;
  #changes;
  #lines = [];

  constructor(canvas, text, changes) {
    this.#canvas = canvas;
    this.#text = text;
    this.#changes = changes;
    addEventListener("resize", () => this.#fit());
    this.#fit();
  }

  // A whole number of the display's own pixels for each of ours.
  #fit() {
    const upright = innerWidth <= 1000 && innerHeight >= innerWidth;
    const room = upright
      ? Math.min(innerWidth, innerHeight - innerWidth / 2 - 70)
      : Math.min(innerWidth - (innerWidth > 1000 ? 500 : 370), innerHeight - (innerHeight > 620 ? 160 : 60), 720);
    const scale = Math.max(1, Math.floor((room * devicePixelRatio) / SIZE));
    this.#canvas.style.width = this.#canvas.style.height = `${(SIZE * scale) / devicePixelRatio}px`;
  }

  show(frame, { lines, flipped, palette }) {
    const image = new ImageData(SIZE, SIZE);
    for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
      const colour = 3 * parseInt(frame[pixel], 16); // the frame comes in hex, a digit a pixel
      for (let channel = 0; channel < 3; channel++) image.data[4 * pixel + channel] = palette[colour + channel];
      image.data[4 * pixel + 3] = 255;
    }
    this.#canvas.getContext("2d").putImageData(image, 0, 0);
    this.#canvas.classList.toggle("flipped", flipped);
    this.#speak(lines);
  }

  // The address of a PNG, enlarged so that a phone does not blur it.
  asPicture() {
    const large = Object.assign(document.createElement("canvas"), { width: PICTURE_SIZE, height: PICTURE_SIZE });
    const context = large.getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#canvas, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
    return large.toDataURL("image/png");
  }

  // The whole screen can be browsed; only what is new is announced.
  #speak(lines) {
    const spoken = (line) => line.replace(/^> /, "Selected: ").replaceAll("☀", " energy");
    const fresh = lines.filter((line) => !this.#lines.includes(line) && !this.#lines.includes(`> ${line}`));
    this.#lines = lines;
    this.#text.replaceChildren(
      ...lines.map((line) => Object.assign(document.createElement("p"), { textContent: spoken(line) })),
    );
    this.#changes.textContent = fresh.map(spoken).join(". ");
  }
}
