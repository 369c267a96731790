import Phaser from "phaser";

import { Clock } from "../clock.js";
import { Crowd } from "../crowd.js";
import { SurefootError } from "../error.js";
import { eventName } from "../events.js";
import { ErrorCode, Kinds } from "../generated/enums.js";
import { corners } from "../geometry.js";
import type { Input } from "../input.js";
import { invalid, refuse } from "../runtime/memory.js";
import type { Point } from "../vectors.js";
import { type Collider, World, type WorldOptions } from "../world.js";
import { Body, type DriveOptions } from "./body.js";
import { Layer, type LayerOptions, type TilemapLayer } from "./layer.js";
import type { Placed } from "./placed.js";
import { Platform, type PlatformOptions } from "./platform.js";

const { POST_UPDATE, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;

const eventNames: string[] = [];

const debugColours = new Map([
  [Kinds.Solid, 0xffffff],
  [Kinds.OneWay, 0xffd24a],
  [Kinds.Hazard, 0xff4a4a],
]);

/** A scene plugin with one world, which it steps after the scene's `update`. */
export class SurefootPlugin extends Phaser.Plugins.ScenePlugin {
  /** 0 pauses the world, and 0.5 plays it at half speed. */
  timeScale = 1;
  #running: { crowd: Crowd; clock: Clock } | undefined;
  readonly #bodies: Body[] = [];
  readonly #inputs: Input[] = [];
  readonly #platforms = new Map<Collider, Platform>();

  override boot(): void {
    this.systems!.events.on(POST_UPDATE, (_: number, delta: number) => this.#update(delta))
      .on(SHUTDOWN, () => this.#stop())
      .once(DESTROY, () => {
        this.#stop();
        this.destroy();
      });
  }

  /** For queries, and for geometry that no game object stands for. It lasts until the scene stops. */
  get world(): World {
    return this.#running?.crowd.world ?? invalid("call addLayer or createWorld first");
  }

  /** Without this call, the first layer makes a world with its own tile height at 60 Hz. */
  createWorld(options: Omit<WorldOptions, "yUp">): World {
    if (this.#running) invalid("the scene has a world already");
    const world = new World(options);
    this.#running = { crowd: new Crowd(world), clock: new Clock(world.stepRate) };
    return world;
  }

  /** Makes a layer's tiles solid, sloped, one-way or whatever else they are marked as. */
  addLayer(layer: TilemapLayer, options: LayerOptions = {}): Layer {
    if (!Array.isArray(layer?.layer?.data) || typeof layer.scaleY !== "number")
      invalid("addLayer needs a layer that map.createLayer has made");
    if (!this.#running) this.createWorld({ tileSize: layer.layer.baseTileHeight * layer.scaleY });
    return new Layer(this.world, layer, options);
  }

  /** Makes a game object solid, or of another material, wherever it goes. */
  addPlatform(object: Placed, options: PlatformOptions = {}): Platform {
    if (typeof object?.displayWidth !== "number") refuse("a platform", "a game object", object);
    const platform = new Platform(this.world, object, options);
    this.#platforms.set(platform.collider, platform);
    return platform;
  }

  /** Gives a sprite a character, which starts where the sprite is and moves it from then on. */
  drive(sprite: Placed, options: DriveOptions = {}): Body {
    if (typeof sprite?.displayWidth !== "number") refuse("the sprite", "a game object", sprite);
    if (this.#bodies.some((body) => body.sprite === sprite && !body.destroyed)) {
      invalid("the sprite is driven already");
    }
    const body = new Body(this.world, sprite, options);
    this.#running!.crowd.add(body.character);
    this.#bodies.push(body);
    return body;
  }

  /** Clears the graphics, and outlines all that the main camera sees. Call it in each `update`. */
  drawDebug(graphics: Phaser.GameObjects.Graphics): void {
    const outline = (points: Point[], colour: number, closed: boolean) =>
      graphics.lineStyle(1, colour).strokePoints(points as Phaser.Math.Vector2[], closed);
    graphics.clear();
    for (const shape of this.world.shapes(this.systems!.cameras.main.worldView)) {
      outline(shape.points, debugColours.get(shape.surface.kind) ?? 0x4ab8ff, !shape.open);
    }
    for (const body of this.#bodies) outline(corners(body.state.bounds), 0x4aff7a, true);
  }

  #update(milliseconds: number): void {
    if (!this.#running) return;
    const { crowd, clock } = this.#running;
    if (!(this.timeScale >= 0)) refuse("timeScale", "0 or more", this.timeScale);
    for (const body of this.#bodies) if (!body.destroyed) body.readInput(this.timeScale === 0);
    // An input function may stop the scene.
    if (crowd.disposed) return;
    const steps = clock.advance((milliseconds / 1000) * this.timeScale);
    // A listener may stop the scene.
    for (let step = 0; step < steps && !crowd.disposed; step++) {
      this.#step(crowd, this.#shareOfStep(steps - step, clock.alpha));
    }
    if (crowd.disposed) return;
    this.#sweep(crowd);
    for (const platform of this.#platforms.values()) platform.draw(clock.alpha);
    for (const body of this.#bodies) {
      body.draw(clock.alpha, this.#platforms.get(body.state.ground)?.lead);
    }
  }

  /**
   * A game object is where it is at the frame's time, which lies `alpha` past the last step. A
   * collider that makes up this share of the gap keeps a steady speed at any frame rate.
   */
  #shareOfStep(stepsLeft: number, alpha: number): number {
    return 1 / (stepsLeft + alpha);
  }

  #step(crowd: Crowd, share: number): void {
    this.#sweep(crowd);
    const bodies = this.#bodies;
    for (const platform of this.#platforms.values()) platform.follow(share);
    this.#inputs.length = bodies.length;
    for (let i = 0; i < bodies.length; i++) this.#inputs[i] = bodies[i]!.takeInput();
    try {
      crowd.step(this.#inputs);
    } catch (error) {
      // The step is whole although an ability threw, and an exception would end Phaser's loop.
      if (!(error instanceof SurefootError) || error.code !== ErrorCode.CallbackFailed) throw error;
      reportError(error);
    }
    for (const body of bodies) if (!body.destroyed) body.animate();
    const { events } = crowd;
    for (let i = 0; i < events.length; i++) {
      const event = events.get(i);
      bodies[event.character]?.emit((eventNames[event.type] ??= eventName(event.type)), event);
    }
  }

  /** Removes what has been destroyed. During a step's events, that would shift their indexes. */
  #sweep(crowd: Crowd): void {
    for (let i = this.#bodies.length - 1; i >= 0; i--) {
      const body = this.#bodies[i]!;
      if (!body.destroyed) continue;
      crowd.remove(body.character);
      body.dispose();
      this.#bodies.splice(i, 1);
    }
    for (const platform of this.#platforms.values()) {
      if (platform.destroyed) this.#platforms.delete(platform.collider);
    }
  }

  #stop(): void {
    if (!this.#running) return;
    const { crowd, clock } = this.#running;
    for (const body of this.#bodies) body.destroy();
    this.#sweep(crowd);
    this.#platforms.clear();
    for (const owned of [crowd, crowd.world, clock]) owned.dispose();
    this.#running = undefined;
    this.timeScale = 1;
  }
}
