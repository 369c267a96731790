import type { Character } from "./character.js";
import { EventList } from "./events.js";
import { ErrorCode } from "./generated/enums.js";
import { offsets, sizes } from "./generated/native.js";
import { type CharacterPose, readCharacterPose } from "./generated/values.js";
import { type InputLike, storeInputs, storeLooks } from "./input.js";
import { changed, check } from "./runtime/calls.js";
import { Handle, handleOf, made } from "./runtime/handle.js";
import { allocate, invalid } from "./runtime/memory.js";
import { f64, i32, native, out, u8 } from "./runtime/module.js";
import type { Point } from "./vectors.js";
import type { World } from "./world.js";

const poseSize = sizes.pose;
const positionOffset = offsets.pose.position;

const forgottenPoses = new FinalizationRegistry<{ at: number }>(({ at }) => native.free(at));

/** Characters of one world, which step in one call. */
export class Crowd extends Handle {
  readonly #members: Character[] = [];
  readonly #events = new EventList();
  readonly #poses = { at: 0, capacity: 0 };
  /** How many of the first members have a pose, which they get in a step. */
  #posed = 0;

  constructor(readonly world: World) {
    super(made(native.surefoot_crowd_create(handleOf(world, "the world"), out)), "crowd");
    forgottenPoses.register(this, this.#poses);
  }

  get characters(): readonly Character[] {
    return this.#members;
  }

  /** Those of the last step, character by character. */
  get events(): EventList {
    return this.#events.refresh(native.surefoot_crowd_get_events, this.handle);
  }

  /** Puts it at the end, and returns its index. */
  add(character: Character): number {
    check(native.surefoot_crowd_add(this.handle, handleOf(character, "the character")));
    return this.#members.push(character) - 1;
  }

  /** Those after it move up. A crowd refuses to step while it holds a disposed character. */
  remove(character: Character): void {
    const index = this.#members.indexOf(character);
    if (index < 0) invalid("the character is not in the crowd");
    changed(native.surefoot_crowd_remove(this.handle, index));
    this.#members.splice(index, 1);
    if (index >= this.#posed) return;
    const at = this.#poses.at + index * poseSize;
    u8.copyWithin(at, at + poseSize, this.#poses.at + this.#posed-- * poseSize);
  }

  /**
   * Steps the world, its crates and every character, with an input for each. A `Uint32Array` of
   * buttons is the quickest. `looks` has a second stick for each, which only abilities read.
   */
  step(inputs: ArrayLike<InputLike>, looks?: ArrayLike<Point>): void {
    const { handle } = this;
    const first = storeInputs(inputs);
    const count = inputs.length;
    if (this.#members.length > this.#poses.capacity) this.#growPoses();
    const sticks = storeLooks(looks, count);
    const status: ErrorCode = native.surefoot_crowd_step(
      handle,
      first,
      sticks,
      this.#poses.at,
      count,
    );
    if (status === ErrorCode.Ok || status === ErrorCode.CallbackFailed) this.#posed = count;
    changed(status);
  }

  /** Where the last step left a character's feet, straight from the module's memory. */
  x(index: number): number {
    return f64[(this.#poseAt(index) + positionOffset) >> 3]!;
  }

  y(index: number): number {
    return f64[(this.#poseAt(index) + positionOffset + 8) >> 3]!;
  }

  /** What it takes to draw a character, as the last step left it. */
  pose(index: number, into?: CharacterPose): CharacterPose {
    return readCharacterPose(this.#poseAt(index), into);
  }

  override dispose(): void {
    super.dispose();
    // During a step the module still writes the poses, so only the garbage collector frees them.
    this.#posed = 0;
  }

  #poseAt(index: number): number {
    if (index >>> 0 !== index || index >= this.#posed) {
      invalid(`the crowd has not stepped a character ${index}`);
    }
    return this.#poses.at + index * poseSize;
  }

  #growPoses(): void {
    const capacity = 2 * this.#members.length;
    const at = allocate(capacity * poseSize);
    u8.copyWithin(at, this.#poses.at, this.#poses.at + this.#posed * poseSize);
    i32[at >> 2] = poseSize;
    native.free(this.#poses.at);
    Object.assign(this.#poses, { at, capacity });
  }
}
