import { Input, type InputLike, readInput, storeInput } from "./input.js";
import { check } from "./runtime/calls.js";
import { Handle, made } from "./runtime/handle.js";
import { refuse } from "./runtime/memory.js";
import { counted, f64, given, i32, native, out } from "./runtime/module.js";

/** Turns frames of any length into whole steps, and carries each press to exactly one of them. */
export class Clock extends Handle {
  /** How far the frame lies between the last two steps, from 0 to 1. */
  alpha = 0;
  readonly #input = new Input();

  constructor(stepRate = 60) {
    super(made(native.surefoot_clock_create(stepRate, out)), "clock");
  }

  /**
   * Call it once a frame. It returns how many steps to run: after a stall 5, or a twelfth of a
   * second if that is more.
   */
  advance(frameSeconds: number, now: InputLike = 0): number {
    if (!(frameSeconds >= 0)) refuse("the frame's time", "0 or more", frameSeconds);
    storeInput(given, now);
    check(native.surefoot_clock_advance(this.handle, frameSeconds, given, counted, out));
    this.alpha = f64[out >> 3]!;
    return i32[counted >> 2]!;
  }

  /** Call it once a step. Each call refills the same object. */
  takeInput(): Input {
    check(native.surefoot_clock_take_input(this.handle, out));
    return readInput(out, this.#input);
  }
}
