// Decides what one of Phaser's tiles is to a character.
import type Phaser from "phaser";

import { Kinds, Tile } from "../generated/enums.js";
import type { Material } from "../generated/options.js";
import { corners } from "../geometry.js";
import { refuse } from "../runtime/memory.js";
import { exactCosDegrees, exactSinDegrees, type Point } from "../vectors.js";

/** What a tile is. Its points go from (0, 0) at its top left to (1, 1), and flip and turn with it. */
export interface TileMeaning {
  tile?: Tile;
  material?: Material;
  points?: readonly Point[];
}

/** One outline of a tile, in the tile's own pixels. With no points it is the whole tile. */
export interface TilePart {
  material: Material;
  points?: readonly Point[];
  open?: boolean;
}

type TiledObject = Phaser.Types.Tilemaps.TiledObject & { class?: string };

const classes = new Map([
  ["ignore", Tile.Empty],
  ["solid", Tile.Solid],
  ["oneway", Tile.OneWay],
  ["slopeup", Tile.SlopeUp],
  ["slopedown", Tile.SlopeDown],
  ["ladder", Tile.Ladder],
  ["hazard", Tile.Hazard],
  ["water", Tile.Water],
]);

const kinds = new Map([
  [Tile.Solid, Kinds.Solid],
  [Tile.OneWay, Kinds.OneWay],
  [Tile.SlopeUp, Kinds.Solid],
  [Tile.SlopeDown, Kinds.Solid],
  [Tile.Ladder, Kinds.Ladder],
  [Tile.Hazard, Kinds.Hazard],
  [Tile.Water, Kinds.Water],
]);

const materialProperties = ["grip", "conveyor", "bounce", "launchHeight", "climbable", "tag"];

/** "One-Way", "one_way" and "OneWay" are the same name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "");
}

function materialOf(properties: object | undefined | null): Material {
  const entries = Object.entries(properties ?? {}).flatMap(([name, value]: [string, unknown]) => {
    const key = materialProperties.find((each) => plain(each) === plain(name));
    return key ? [[key, value] as const] : [];
  });
  return Object.fromEntries(entries);
}

function outlineOf(object: TiledObject): Point[] {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0 } = object;
  const ellipseSides = 16;
  const ellipse = () =>
    Array.from({ length: ellipseSides }, (_, side) => ({
      x: ((1 + exactCosDegrees((360 * side) / ellipseSides)) * width) / 2,
      y: ((1 + exactSinDegrees((360 * side) / ellipseSides)) * height) / 2,
    }));
  const points =
    object.polygon ??
    object.polyline ??
    (object.ellipse ? ellipse() : corners({ x: 0, y: 0, width, height }));
  return points.map((point) => {
    const turned = turn(point, rotation);
    return { x: x + turned.x, y: y + turned.y };
  });
}

/** Turns a point clockwise about (0, 0). */
function turn({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [exactSinDegrees(degrees), exactCosDegrees(degrees)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** What Arcade physics would make of the tile. */
function byCollision(tile: Phaser.Tilemaps.Tile): Tile {
  if (tile.collideLeft || tile.collideRight || tile.collideDown) return Tile.Solid;
  return tile.collideUp ? Tile.OneWay : Tile.Empty;
}

function unplacedParts(
  tile: Phaser.Tilemaps.Tile,
  given: TileMeaning,
  followsCollision: boolean,
): TilePart[] {
  const data = tile.getTileData() as { type?: string; objectgroup?: { objects?: TiledObject[] } };
  const objects = (data?.objectgroup?.objects ?? []).filter(
    (object) => object.polygon || object.polyline || (object.width && object.height),
  );
  const named = given.tile ?? classes.get(plain(data?.type ?? ""));
  const hasOwnMeaning = objects.length > 0 || given.points || given.material;
  const unnamed = followsCollision ? byCollision(tile) : Tile.Solid;
  const standard = named ?? (unnamed === Tile.Empty && hasOwnMeaning ? Tile.Solid : unnamed);
  if (standard === Tile.Empty) return [];

  const properties = materialOf(tile.tileset?.getTileProperties(tile.index));
  const material = (like: Tile): Material => ({
    kind: kinds.get(like) ?? refuse(`tile ${tile.index}`, "a Tile", like),
    ...properties,
    ...given.material,
  });
  const { width, height } = tile;
  const inPixels = (points: readonly Point[]) =>
    points.map(({ x, y }) => ({ x: x * width, y: y * height }));
  if (given.points) return [{ material: material(standard), points: inPixels(given.points) }];
  if (standard === Tile.SlopeUp || standard === Tile.SlopeDown) {
    const peak = { x: standard === Tile.SlopeUp ? 1 : 0, y: 0 };
    const points = inPixels([peak, { x: 1, y: 1 }, { x: 0, y: 1 }]);
    return [{ material: material(standard), points }];
  }
  if (objects.length === 0) return [{ material: material(standard) }];
  return objects.flatMap((object) => {
    const own = given.tile ?? classes.get(plain(object.type ?? "")) ?? standard;
    if (own === Tile.Empty) return [];
    return [{ material: material(own), points: outlineOf(object), open: !!object.polyline }];
  });
}

/** The tile's outlines, flipped and turned as Phaser draws it. */
export function partsOf(
  tile: Phaser.Tilemaps.Tile,
  given: Tile | TileMeaning | undefined,
  followsCollision: boolean,
): TilePart[] {
  const meaning = typeof given === "number" ? { tile: given } : (given ?? {});
  const middle = { x: tile.width / 2, y: tile.height / 2 };
  // Phaser keeps radians, in which a quarter turn is not exact.
  const degrees = Math.round((tile.rotation * 180e6) / Math.PI) / 1e6;
  const place = ({ x, y }: Point) => {
    const flipped = {
      x: tile.flipX ? middle.x - x : x - middle.x,
      y: tile.flipY ? middle.y - y : y - middle.y,
    };
    const turned = turn(flipped, degrees);
    return { x: middle.x + turned.x, y: middle.y + turned.y };
  };
  return unplacedParts(tile, meaning, followsCollision).map((part) => ({
    ...part,
    points: part.points?.map(place),
  }));
}
