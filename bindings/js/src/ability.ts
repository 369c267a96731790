import { type Buttons, type CharacterAction, Kinds } from "./generated/enums.js";
import { offsets, sizes } from "./generated/native.js";
import * as options from "./generated/options.js";
import * as values from "./generated/values.js";
import { type Callee, lend, release } from "./runtime/callbacks.js";
import { check, listed, nextEpoch, readFlag, sized } from "./runtime/calls.js";
import { type Arena, invalid, refuse, storeName, whole } from "./runtime/memory.js";
import { callbackAddress, counted, f64, given, i32, native, out } from "./runtime/module.js";
import { struct } from "./runtime/options.js";
import { type Box, readRect, readVec2, type Rect, storeRect, storeVec2 } from "./vectors.js";
import { hitOrNothing } from "./world.js";

/**
 * A move of your own, as an object or a class. Characters and their copies share it, so keep all
 * that changes in the context's memory. Snapshots, recordings and the checker then work with it.
 */
export interface Ability {
  /** A recording holds this in place of the ability. */
  readonly name: string;
  /** How many numbers it keeps. The abilities of a moveset share 16. */
  readonly memorySize?: number;
  /** The buttons that it reads, which the checker then tries. */
  readonly buttons?: Buttons;
  /** Runs before the built-in moves. */
  before?(context: AbilityContext): void;
  /** Runs after them, with the velocity that the body will move at. */
  after?(context: AbilityContext): void;
  /** Decides whether a wall can be held and climbed. */
  climbable?(wall: values.Hit, soFar: boolean): boolean;
}

const field = offsets.abilityContext;

/**
 * What an ability sees during one callback. It may change `memory`, `velocity`, `vetoed`,
 * `takeControl` and `refill`. For a body on its side the world is shown turned with it, so that
 * gravity is always along y.
 */
export class AbilityContext extends values.AbilityFields {
  readonly #memory: Float64Array;
  #at = 0;

  /** @internal */
  constructor(memorySize: number) {
    super();
    this.#memory = new Float64Array(memorySize);
    // Setting a member that is misspelt then throws.
    Object.seal(this);
  }

  /** The ability's own numbers. They are zero at first. */
  get memory(): Float64Array {
    return this.#memory.length > 0
      ? this.#memory
      : invalid("it uses memory, but has no memorySize");
  }

  get #address(): number {
    return this.#at || invalid("an ability's context works only during its callback");
  }

  /**
   * A setting of the tuning in force, in the world's units, with the gravity and the jump speed
   * solved. A flag is 0 or 1, and a setting that is unset is NaN.
   */
  getSetting(name: string): number {
    check(native.surefoot_ability_get_setting(this.#address, storeName(name, "the name"), out));
    return f64[out >> 3]!;
  }

  /** In `before`, keeps an action from starting or going on in this step. */
  veto(action: CharacterAction): void {
    this.vetoed |= 1 << whole(action, "the action");
  }

  /** Sweeps the body by (dx, dy), starting (x, y) away from where it is. */
  cast(dx: number, dy: number, x = 0, y = 0, into?: values.Hit): values.Hit | undefined {
    check(native.surefoot_ability_cast(this.#address, x, y, dx, dy, sized(sizes.hitDetails)));
    return hitOrNothing(into);
  }

  /** Casts a ray from the point (x, y). */
  castRay(x: number, y: number, dx: number, dy: number, into?: values.Hit): values.Hit | undefined {
    check(native.surefoot_ability_cast_ray(this.#address, x, y, dx, dy, sized(sizes.hitDetails)));
    return hitOrNothing(into);
  }

  /** The bounds of the tiles and shapes of these kinds that overlap the box, if any do. */
  overlap(box: Box, kinds: Kinds, into?: Rect): Rect | undefined {
    storeRect(given, box);
    const wanted = whole(kinds, "the kinds");
    check(native.surefoot_ability_overlap(this.#address, given, wanted, counted, out));
    return i32[counted >> 2] ? readRect(out, into) : undefined;
  }

  /** The zones of these kinds that overlap the box, up to 16 of them. */
  findZones(box: Box, kinds: Kinds = Kinds.Trigger): values.Zone[] {
    storeRect(given, box);
    return listed(sizes.zone, values.readZone, (...list) =>
      native.surefoot_ability_find_zones(this.#address, given, whole(kinds, "the kinds"), ...list),
    );
  }

  /** Moves the body now, as far as the way is free, without changing its velocity. */
  nudge(dx: number, dy: number): void {
    check(native.surefoot_ability_nudge(this.#address, dx, dy));
    this.#readBody();
  }

  /** Changes the body's size about its feet. With no room, it returns false and changes nothing. */
  resize(width: number, height: number): boolean {
    check(native.surefoot_ability_resize(this.#address, width, height, out));
    this.#readBody();
    return readFlag();
  }

  /** Reports an `EventType.Custom`, whose `detail` is the ability's index. */
  emit(tag: number, value = 0): void {
    check(native.surefoot_ability_emit(this.#address, whole(tag, "the tag"), value));
  }

  #readBody(): void {
    readVec2(this.#at + field.position, this.position);
    readVec2(this.#at + field.size, this.size);
  }

  /** @internal */
  run(at: number, ability: Ability, before: boolean): void {
    if (this.#at !== 0) invalid("an ability cannot run inside itself");
    const memory = this.#memory;
    const { velocity } = this;
    const numbers = i32[(at + field.memory) >> 2]! >> 3;
    values.readAbilityFields(at, this);
    for (let i = 0; i < memory.length; i++) memory[i] = f64[numbers + i]!;
    this.#at = at;
    nextEpoch();
    try {
      refusePromise(before ? ability.before!(this) : ability.after!(this));
      storeVec2(at + field.velocity, this.velocity, "the velocity");
      if (!Number.isFinite(this.velocity.x + this.velocity.y))
        invalid("its velocity is not finite");
    } finally {
      this.#at = 0;
      // The ability may have assigned a vector of its own, which the next call must not overwrite.
      this.velocity = velocity;
    }
    for (let i = 0; i < memory.length; i++) f64[numbers + i] = memory[i]!;
    i32[(at + field.vetoed) >> 2] = this.vetoed;
    i32[(at + field.takeControl) >> 2] = this.takeControl ? 1 : 0;
    i32[(at + field.refill) >> 2] = this.refill ? 1 : 0;
  }
}

/** What an async callback did after its first `await` would be lost. */
export function refusePromise(result: unknown): void {
  if (result instanceof Promise) invalid("a callback cannot be async");
}

class AbilityCallee implements Callee {
  readonly #context: AbilityContext;
  readonly #wall = new values.Hit();

  constructor(readonly ability: Ability) {
    this.#context = new AbilityContext(ability.memorySize ?? 0);
  }

  before(at: number): void {
    this.#context.run(at, this.ability, true);
  }

  after(at: number): void {
    this.#context.run(at, this.ability, false);
  }

  climbable(wall: number, answer: number): void {
    const can = this.ability.climbable!(values.readHit(wall, this.#wall), i32[answer >> 2] !== 0);
    i32[answer >> 2] = can ? 1 : 0;
  }
}

/** The ability as a C struct. The call that is given it releases the ability in the end. */
export function abilityStruct(arena: Arena, ability: Ability): number {
  const callback = (name: "before" | "after" | "climbable") =>
    ability[name] ? callbackAddress(name) : 0;
  if (!(ability?.before || ability?.after || ability?.climbable)) {
    refuse("an ability", "an object with `before`, `after` or `climbable`", ability);
  }
  const { name, memorySize = 0, buttons } = ability;
  if (!(memorySize >= 0 && memorySize <= 16)) refuse("memorySize", "from 0 to 16", memorySize);
  const user = lend(new AbilityCallee(ability));
  const setup: options.AbilitySetup = {
    name,
    memorySize,
    buttons,
    user,
    before: callback("before"),
    after: callback("after"),
    climbable: callback("climbable"),
    release: callbackAddress("release"),
  };
  try {
    return struct(arena, options.ability, setup, "the ability");
  } catch (error) {
    release(user);
    throw error;
  }
}
