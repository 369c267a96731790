import Phaser from "phaser";

import type { Piece } from "../generated/options.js";
import { PlatformPose } from "../generated/values.js";
import { corners } from "../geometry.js";
import { invalid } from "../runtime/memory.js";
import { Vec2 } from "../vectors.js";
import type { Collider, World } from "../world.js";
import type { Placed } from "./placed.js";

/** Its points are relative to the object's position, and are its displayed box by default. */
export type PlatformOptions = Partial<Omit<Piece, "pivot" | "movesWhen">>;

/**
 * A game object that carries and pushes. With a path or a spin Surefoot moves it. Otherwise it goes
 * wherever you or a tween put it.
 */
export class Platform {
  readonly collider: Collider;
  /**
   * How far the object is ahead of its collider in this frame. Its riders are drawn so too.
   * @internal
   */
  readonly lead = new Vec2();
  /** @internal */
  destroyed = false;
  readonly #world: World;
  readonly #pose = new PlatformPose();
  readonly #travels: boolean;
  readonly #spins: boolean;
  readonly #firstAngle: number;

  /** @internal */
  constructor(
    world: World,
    readonly object: Placed,
    options: PlatformOptions,
  ) {
    const { displayWidth: width, displayHeight: height } = object;
    const box = { x: -object.originX * width, y: -object.originY * height, width, height };
    this.#world = world;
    this.#travels = (options.path?.waypoints?.length ?? 0) > 1;
    if (this.#travels && options.path?.speed === undefined)
      invalid("a platform's path needs a speed");
    this.#spins = !!options.spinDegreesPerSecond;
    this.#firstAngle = object.angle;
    // The outline has the object's first angle in it, so that the collider's angle starts at 0.
    const points = Array.from(options.points ?? corners(box), ({ x, y }) =>
      new Phaser.Math.Vector2(x, y).rotate(Phaser.Math.DegToRad(object.angle)),
    );
    const path = { waypoints: [{ at: object }] };
    this.collider = world.addPiece({ path, ...options, points, pivot: { x: 0, y: 0 } });
    object.once(Phaser.GameObjects.Events.DESTROY, () => this.destroy());
  }

  /** Puts it there at once, and leaves its riders behind. It must have no path. */
  teleport(x: number, y: number): void {
    this.#world.teleportPlatform(this.collider, x, y);
    this.object.x = x;
    this.object.y = y;
  }

  /** Takes its collision away. Destroying the object does this too. */
  destroy(): void {
    if (!this.destroyed && !this.#world.disposed) this.#world.remove(this.collider);
    this.destroyed = true;
  }

  /**
   * Sends the collider after the object. `share` is the part of the way that this step stands for.
   * @internal
   */
  follow(share: number): void {
    const { position, degrees } = this.#world.getPlatform(this.collider, this.#pose);
    if (!this.#travels) {
      const x = position.x + (this.object.x - position.x) * share;
      const y = position.y + (this.object.y - position.y) * share;
      this.#world.movePlatform(this.collider, x, y);
    }
    const turn = Phaser.Math.Angle.WrapDegrees(this.object.angle - this.#firstAngle - degrees);
    if (!this.#spins && turn !== 0) this.#world.turnPlatform(this.collider, degrees + turn * share);
  }

  /** @internal */
  draw(alpha: number): void {
    const pose = this.#world.getPlatform(this.collider, this.#pose);
    const x = pose.previous.x + (pose.position.x - pose.previous.x) * alpha;
    const y = pose.previous.y + (pose.position.y - pose.previous.y) * alpha;
    if (this.#travels) {
      this.object.x = x;
      this.object.y = y;
    }
    if (this.#spins) {
      const turned = Phaser.Math.Angle.WrapDegrees(pose.degrees - pose.previousDegrees);
      this.object.angle = this.#firstAngle + pose.previousDegrees + turned * alpha;
    }
    this.lead.x = this.object.x - x;
    this.lead.y = this.object.y - y;
  }
}
