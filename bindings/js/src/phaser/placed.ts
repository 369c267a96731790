import type Phaser from "phaser";

/** A sprite, an image, a shape, a sized container, or anything else with a place and a size. */
export type Placed = Phaser.GameObjects.GameObject & {
  x: number;
  y: number;
  angle: number;
  readonly originX: number;
  readonly originY: number;
  readonly displayWidth: number;
  readonly displayHeight: number;
};
