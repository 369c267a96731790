/// <reference lib="esnext.disposable" preserve="true" />
import { SurefootError } from "../error.js";
import { ErrorCode } from "../generated/enums.js";
import { changed, check } from "./calls.js";
import { refuse } from "./memory.js";
import { i32, native, out } from "./module.js";

/** A C handle that no object owns yet. */
export class Made {
  constructor(readonly handle: number) {}
}

/** The handle that a call has left in `out`. */
export function made(status: number): Made {
  check(status);
  return new Made(i32[out >> 2]!);
}

const forgotten = new FinalizationRegistry<number>((handle) => native.surefoot_destroy(handle));

/** Something in the module's memory. Dispose of it, or else the garbage collector will in time. */
export abstract class Handle {
  #handle: number;
  readonly #noun: string;

  /** @internal */
  constructor({ handle }: Made, noun: string, owned = true) {
    this.#handle = handle;
    this.#noun = noun;
    if (owned) forgotten.register(this, handle, this);
  }

  /** @internal */
  get handle(): number {
    if (this.#handle === 0) {
      throw new SurefootError(ErrorCode.StaleHandle, `the ${this.#noun} has been disposed of`);
    }
    return this.#handle;
  }

  get disposed(): boolean {
    return this.#handle === 0;
  }

  /** Frees it. The order does not matter, and a second call does nothing. */
  dispose(): void {
    changed(native.surefoot_destroy(this.#handle));
    forgotten.unregister(this);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** The module checks the handle's kind. */
export function handleOf(value: Handle, name: string): number {
  if (!(value instanceof Handle)) refuse(name, "an object of Surefoot's", value);
  return value.handle;
}
