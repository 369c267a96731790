import { refusePromise } from "./ability.js";
import { Command } from "./command.js";
import { GameView } from "./game-view.js";
import { offsets, sizes } from "./generated/native.js";
import * as options from "./generated/options.js";
import { Input, type InputLike, readInput, storeInput } from "./input.js";
import { lend, release } from "./runtime/callbacks.js";
import { changed, check, nextEpoch } from "./runtime/calls.js";
import { Made } from "./runtime/handle.js";
import { invalid, refuse, whole } from "./runtime/memory.js";
import { callbackAddress, f64, given, i32, native } from "./runtime/module.js";

/**
 * Your own part of a game: health, scores, enemies. Copies of a game share it, so keep all that
 * changes in the context's memory. That is saved, hashed, recorded and rolled back.
 */
export interface Logic extends Pick<options.LogicSetup, "name" | "memorySize" | "searchedSize"> {
  /** Runs last in every step. */
  step(context: LogicContext): void;
}

const field = offsets.logicContext;

/** The module has one handle for whichever game is running its logic. */
let runningGame: GameView | undefined;

/** What your logic sees and may change during one callback. */
export class LogicContext {
  /** The logic's own numbers. They are zero at first, and after a restart. */
  memory = new Float64Array();
  readonly #inputs: Input[] = [];
  #at = 0;

  get #address(): number {
    return this.#at || invalid("a logic's context works only during its step");
  }

  /** The game that is stepping, which may be one of the checker's copies. */
  get game(): GameView {
    const at = this.#address;
    return (runningGame ??= new GameView(new Made(i32[(at + field.game) >> 2]!), false));
  }

  /** What a player held in this step. */
  getInput(player = 0): Readonly<Input> {
    const at = this.#address;
    const count = i32[(at + field.inputCount) >> 2]!;
    if (player >>> 0 !== player || player >= count) invalid(`there is no player ${player}`);
    const first = i32[(at + field.inputs) >> 2]!;
    return readInput(first + player * sizes.input, (this.#inputs[player] ??= new Input()));
  }

  /** Gives the game a command. It is not recorded, because a replay runs your logic again. */
  apply(command: Command, character = 0): void {
    changed(native.surefoot_logic_apply(this.#address, Command.store(command, character)));
  }

  /** Sets what a character that is not a player holds from the next step on. */
  drive(character: number, input: InputLike): void {
    const index = whole(character, "the character");
    check(native.surefoot_logic_drive(this.#address, index, storeInput(given, input)));
  }

  /** @internal */
  run(at: number, logic: Logic): void {
    const size = i32[(at + field.memorySize) >> 2]!;
    if (this.memory.length !== size) this.memory = new Float64Array(size);
    const { memory } = this;
    const numbers = i32[(at + field.memory) >> 2]! >> 3;
    for (let i = 0; i < size; i++) memory[i] = f64[numbers + i]!;
    this.#at = at;
    nextEpoch();
    try {
      refusePromise(logic.step(this));
    } finally {
      this.#at = 0;
      nextEpoch();
      for (let i = 0; i < size; i++) f64[numbers + i] = memory[i]!;
    }
  }
}

/**
 * Runs `store`, which writes the logic's options into a struct. The call that is given that struct
 * releases the logic in the end.
 */
export function storeLogic<T>(logic: Logic | undefined, store: (setup?: options.LogicSetup) => T) {
  if (logic === undefined) return store();
  if (typeof logic?.step !== "function") refuse("the logic", "an object with `step`", logic);
  const { name, memorySize, searchedSize } = logic;
  const context = new LogicContext();
  const user = lend({ logic: (at) => context.run(at, logic) });
  try {
    const callbacks = { step: callbackAddress("logic"), release: callbackAddress("release") };
    return store({ name, memorySize, searchedSize, user, ...callbacks });
  } catch (error) {
    release(user);
    throw error;
  }
}
