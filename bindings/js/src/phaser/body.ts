import Phaser from "phaser";

import type { Ability } from "../ability.js";
import { Character } from "../character.js";
import { Clock } from "../clock.js";
import type { Command } from "../command.js";
import { eventName } from "../events.js";
import { EventType } from "../generated/enums.js";
import type { CharacterState } from "../generated/values.js";
import type { Input, InputLike } from "../input.js";
import { Moveset } from "../moveset.js";
import { Animator } from "../presentation.js";
import { invalid, refuse } from "../runtime/memory.js";
import { checkKeys } from "../runtime/options.js";
import { type SettingValue, Tuning } from "../tuning.js";
import type { Point } from "../vectors.js";
import type { World } from "../world.js";
import { Controls, defaultKeys, type KeyBindings } from "./controls.js";
import type { Placed } from "./placed.js";

export interface DriveOptions {
  /** A preset's name or a tuning. The default is "nimble". */
  tuning?: string | Tuning;
  /** Changes to that, such as `{ "jump.height": 56 }`. Lengths are in pixels. */
  settings?: Readonly<Record<string, SettingValue>>;
  /** The size of its box in pixels. The default is the sprite's displayed size. */
  size?: Point;
  /** How far its feet are from the middle of the sprite's bottom edge, for art with a margin. */
  offset?: Point;
  abilities?: readonly Ability[];
  /** Replaces the default keys. */
  keys?: KeyBindings;
  /** The index of its gamepad. The default is 0. */
  gamepad?: number;
  /** Is asked once a frame, in place of the keys and the gamepad. */
  input?: (body: Body) => InputLike;
  /** Phaser's animation keys by the names of actions. Any other action plays the nearest one's. */
  animations?: Readonly<Record<string, string>>;
  /** The layers that it meets. */
  mask?: number;
}

const optionNames = [
  ...["tuning", "settings", "size", "offset", "abilities"],
  ...["keys", "gamepad", "input", "animations", "mask"],
];

type Sprite = Placed & Partial<Pick<Phaser.GameObjects.Sprite, "flipX" | "flipY" | "anims">>;

function checkValues(options: DriveOptions): void {
  if ("input" in options && typeof options.input !== "function") {
    refuse("input", "a function", options.input);
  }
  for (const name of ["size", "offset"] as const) {
    const point = options[name];
    if (point !== undefined && !Number.isFinite(point?.x + point?.y))
      refuse(name, "{ x, y }", point);
  }
}

function checkEventName(name: string | symbol): void {
  const known = Object.values(EventType)
    .filter((type) => typeof type === "number")
    .map(eventName);
  if (typeof name !== "string" || !known.includes(name)) {
    invalid(`a body has no event "${String(name)}": it has ${known.join(", ")}`);
  }
}

function spawn(world: World, sprite: Sprite, options: DriveOptions): Character {
  const { tuning: base = "nimble", offset = { x: 0, y: 0 }, abilities = [] } = options;
  const size = options.size ?? { x: sprite.displayWidth, y: sprite.displayHeight };
  const x = sprite.x + (0.5 - sprite.originX) * sprite.displayWidth + offset.x;
  const y = sprite.y + (1 - sprite.originY) * sprite.displayHeight + offset.y;
  const tuning = base instanceof Tuning ? base.copy() : new Tuning(base);
  let moveset;
  try {
    tuning.tileSize = world.tileSize;
    tuning.set({ "body.width": size.x, "body.height": size.y, ...options.settings });
    moveset = new Moveset(tuning, ...abilities);
    return new Character(world, moveset, x, y, options.mask);
  } finally {
    tuning.dispose();
    moveset?.dispose();
  }
}

function animatorOf(sprite: Sprite, clips: DriveOptions["animations"]): Animator | undefined {
  if (!clips) return undefined;
  for (const key of Object.values(clips)) {
    if (!sprite.anims) invalid("only a Sprite can have animations");
    if (!sprite.anims.exists(key) && !sprite.scene.anims.exists(key)) {
      invalid(`there is no animation "${key}"`);
    }
  }
  return new Animator({ clips, lowerClips: Object.values(clips) });
}

/**
 * A sprite that Surefoot drives. It emits its character's events by their names, such as "jump",
 * "land" and "enter_zone", with a `CharacterEvent` that lasts until the listener returns.
 */
export class Body extends Phaser.Events.EventEmitter {
  readonly character: Character;
  readonly animator: Animator | undefined;
  /** Once this is true, the body has let go of its sprite and has no state. */
  destroyed = false;
  readonly #sprite: Sprite;
  readonly #options: DriveOptions;
  readonly #controls: Controls | undefined;
  /** It carries each press to exactly one step. */
  readonly #latch = new Clock();
  #input: InputLike = 0;
  #wasOnItsSide = false;

  /** @internal */
  constructor(
    world: World,
    readonly sprite: Placed,
    options: DriveOptions,
  ) {
    super();
    checkKeys(options, "a driven sprite", optionNames);
    checkValues(options);
    this.#sprite = sprite;
    this.#options = options;
    this.animator = animatorOf(sprite, options.animations);
    this.character = spawn(world, sprite, options);
    const { keys = defaultKeys, gamepad = 0 } = options;
    this.#controls = options.input ? undefined : new Controls(sprite.scene, keys, gamepad);
    sprite.once(Phaser.GameObjects.Events.DESTROY, () => this.destroy());
  }

  get state(): Readonly<CharacterState> {
    return this.character.state;
  }

  /** Moving the sprite does nothing, so move it with a command such as `Command.teleport`. */
  apply(command: Command): void {
    this.character.apply(command);
  }

  override on(...given: Parameters<Phaser.Events.EventEmitter["on"]>): this {
    checkEventName(given[0]);
    return super.on(...given);
  }

  override once(...given: Parameters<Phaser.Events.EventEmitter["once"]>): this {
    checkEventName(given[0]);
    return super.once(...given);
  }

  /** Lets go of the sprite. Destroying the sprite does this too. */
  override destroy(): void {
    this.destroyed = true;
    this.#controls?.destroy();
    this.removeAllListeners();
  }

  /**
   * The plugin calls this between steps, once the body has left the crowd.
   * @internal
   */
  dispose(): void {
    for (const owned of [this.character, this.#latch, this.animator]) owned?.dispose();
  }

  /** @internal */
  readInput(paused: boolean): void {
    const input = this.#controls?.read() ?? this.#options.input!(this);
    if (input === undefined) invalid("the input function returned nothing");
    // The function may have destroyed the body, and a tap during a pause is not saved for later.
    if (!this.destroyed && !paused) this.#latch.advance(0, input);
  }

  /** @internal */
  takeInput(): Input {
    return (this.#input = this.#latch.takeInput());
  }

  /** @internal */
  animate(): void {
    if (!this.animator) return;
    this.animator.update(this.character, this.#input);
    const { changed, clip } = this.animator.lower;
    if (changed && clip) this.#sprite.anims!.play(clip);
  }

  /**
   * `lead` is how far its platform is drawn ahead of where it is.
   * @internal
   */
  draw(alpha: number, lead: Point | undefined): void {
    const sprite = this.#sprite;
    const { position, previous, feetDirection: down, facing, groundDistance } = this.state;
    const { offset } = this.#options;
    // The sprite turns with gravity, but upside down it is flipped and keeps its left and right.
    const flipped = down.y < 0 && "flipY" in sprite;
    const way = down.x > 0 ? -facing : facing;
    const mirrored = this.animator?.lower.clip
      ? this.animator.lower.mirrored !== (way !== facing)
      : way < 0;
    const across =
      (sprite.originX - 0.5) * sprite.displayWidth - (mirrored ? -1 : 1) * (offset?.x ?? 0);
    const toFeet = (flipped ? sprite.originY : 1 - sprite.originY) * sprite.displayHeight;
    const along = groundDistance - toFeet - (offset?.y ?? 0);
    const x = previous.x + (position.x - previous.x) * alpha + (lead?.x ?? 0);
    const y = previous.y + (position.y - previous.y) * alpha + (lead?.y ?? 0);
    sprite.x = x + down.x * along + Math.abs(down.y) * across;
    sprite.y = y + down.y * along - down.x * across;
    if (down.x !== 0 || this.#wasOnItsSide) sprite.angle = -90 * down.x;
    this.#wasOnItsSide = down.x !== 0;
    if ("flipX" in sprite) sprite.flipX = mirrored;
    if ("flipY" in sprite) sprite.flipY = flipped;
  }
}
