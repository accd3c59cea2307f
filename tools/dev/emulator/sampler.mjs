// Notes at even steps of the chip's time which C function is running, and within which Python ones.
import { FLASH, RAM } from "./chip.mjs";

const ABOVE_ANY_STACK = 0x30000000;
const EVERY_NS = 50_000;
const BYTECODE = 12; // A function object points to its code at this offset.

export class Sampler {
  #chip;
  #interpreter;
  // Each call has its caller's stack pointer and the address of its Python function's code.
  #calls = [];
  #innermost = ABOVE_ANY_STACK;
  #lastPC = 0;
  #due = 0;
  #samples = new Map();

  constructor(chip, symbols) {
    this.#chip = chip;
    this.#interpreter = symbols.interpreter & ~1;
  }

  // The board calls this before each instruction.
  read(core) {
    while (this.#innermost < core.SP) this.#return();
    if (core.PC === this.#interpreter) this.#call(core);
    if (this.#chip.clock.nanos >= this.#due) this.#sample();
    this.#lastPC = core.PC;
  }

  #call({ SP, registers }) {
    this.#calls.push({ outer: this.#innermost, code: this.#peek(this.#peek(registers[0]) + BYTECODE) });
    this.#innermost = SP;
  }

  #return() {
    this.#innermost = this.#calls.pop().outer;
  }

  #sample() {
    const late = this.#chip.clock.nanos - this.#due;
    this.#due += late + EVERY_NS - (late % EVERY_NS);
    if (late > EVERY_NS) return; // The processor was at rest.
    const place = [this.#lastPC, ...this.#calls.map((call) => call.code)].join();
    this.#samples.set(place, (this.#samples.get(place) ?? 0) + EVERY_NS / 1e6);
  }

  // Reads past the flash cache, which sampling must not disturb.
  #peek(address) {
    const [memory, start] = address >= RAM ? [this.#chip.sramView, RAM] : [this.#chip.flashView, FLASH];
    return memory.getUint32(address - start, true);
  }

  // Returns the milliseconds spent at each place since the last call.
  take() {
    const samples = Object.fromEntries(this.#samples);
    this.#samples.clear();
    return samples;
  }
}
