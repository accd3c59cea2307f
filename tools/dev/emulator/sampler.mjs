// Notes at even steps of the chip's time which C function is running, and within which Python ones.
import { FLASH, RAM } from "./chip.mjs";

const ABOVE_ANY_STACK = 0x30000000;
const EVERY = 50_000; // nanoseconds
const BYTECODE = 12; // where a function object points to its code

export class Sampler {
  #chip;
  #interpreter;
  #calls = []; // each the stack pointer of the call before, and the address of a Python function's code
  #innermost = ABOVE_ANY_STACK;
  #lastPC = 0;
  #due = 0;
  #samples = new Map();

  constructor(chip, symbols) {
    this.#chip = chip;
    this.#interpreter = symbols.interpreter & ~1;
  }

  // Before each instruction.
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
    this.#due += late + EVERY - (late % EVERY);
    if (late > EVERY) return; // the processor was at rest
    const place = [this.#lastPC, ...this.#calls.map((call) => call.code)].join();
    this.#samples.set(place, (this.#samples.get(place) ?? 0) + EVERY / 1e6);
  }

  // Past the cache, which a look must not disturb.
  #peek(address) {
    const [memory, start] = address >= RAM ? [this.#chip.sramView, RAM] : [this.#chip.flashView, FLASH];
    return memory.getUint32(address - start, true);
  }

  // Milliseconds by place, since the last call.
  take() {
    const samples = Object.fromEntries(this.#samples);
    this.#samples.clear();
    return samples;
  }
}
