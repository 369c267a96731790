import Phaser from "phaser";

import { Kinds, Tile } from "../generated/enums.js";
import type { TileRule } from "../generated/options.js";
import { corners } from "../geometry.js";
import { invalid, refuse } from "../runtime/memory.js";
import { checkKeys } from "../runtime/options.js";
import type { Point } from "../vectors.js";
import type { Collider, World } from "../world.js";
import { partsOf, type TileMeaning, type TilePart } from "./tile-parts.js";

export type TilemapLayer = Phaser.Tilemaps.TilemapLayer | Phaser.Tilemaps.TilemapGPULayer;

export interface LayerOptions {
  /** What tiles are, by their indexes. This comes before all that the tileset says. */
  tiles?: Readonly<Record<number, Tile | TileMeaning>>;
}

const standardTiles = new Map([
  [Kinds.OneWay, Tile.OneWay],
  [Kinds.Ladder, Tile.Ladder],
  [Kinds.Hazard, Tile.Hazard],
  [Kinds.Water, Tile.Water],
]);

/** A grid's cell has one outline, so a tile with several is spread over as many grids. */
interface Grid {
  ids: Int32Array;
  rules: Map<TilePart, TileRule>;
}

/** The collision of a tilemap layer. */
export class Layer {
  readonly #world: World;
  readonly #options: LayerOptions;
  #colliders: Collider[] = [];

  /** @internal */
  constructor(
    world: World,
    readonly layer: TilemapLayer,
    options: LayerOptions,
  ) {
    checkKeys(options, "a layer", ["tiles"]);
    for (const [index, meaning] of Object.entries(options.tiles ?? {})) {
      if (!/^\d+$/.test(index)) refuse("a key of tiles", "a tile's index", index);
      if (typeof meaning !== "number")
        checkKeys(meaning, `tile ${index}`, ["tile", "material", "points"]);
    }
    this.#world = world;
    this.#options = options;
    this.refresh();
    layer.once(Phaser.GameObjects.Events.DESTROY, () => this.destroy());
  }

  get colliders(): readonly Collider[] {
    return this.#colliders;
  }

  /** Reads the whole layer again. Call it after you have changed its tiles or moved it. */
  refresh(): void {
    const added: Collider[] = [];
    try {
      this.#build(added);
    } catch (error) {
      for (const collider of added) this.#world.remove(collider);
      throw error;
    }
    this.destroy();
    this.#colliders = added;
  }

  /** Takes its collision away. Destroying Phaser's layer does this too. */
  destroy(): void {
    const colliders = this.#colliders.splice(0);
    if (!this.#world.disposed) for (const collider of colliders) this.#world.remove(collider);
  }

  #build(added: Collider[]): void {
    const { x, y, scaleX, scaleY, rotation, layer: data } = this.layer;
    const { width, height, baseTileWidth, baseTileHeight } = data;
    const { ORTHOGONAL } = Phaser.Tilemaps.Orientation;
    if (data.orientation !== ORTHOGONAL || rotation !== 0 || scaleX <= 0 || scaleY <= 0) {
      invalid(`the layer "${data.name}" must be orthogonal, and neither turned nor mirrored`);
    }
    const tiles = data.data.flat().filter((tile) => tile?.index >= 0);
    const followsCollision = tiles.some((tile) => tile.collides);
    const known = new Map<string, TilePart[]>();
    const grids: Grid[] = [];

    for (const tile of tiles) {
      const key = likeness(tile);
      if (!known.has(key)) {
        known.set(key, partsOf(tile, this.#options.tiles?.[tile.index], followsCollision));
      }
      const shift = tile.tileset?.tileOffset ?? { x: 0, y: 0 };
      const onCell =
        tile.width === baseTileWidth && tile.height === baseTileHeight && !shift.x && !shift.y;
      const inCell = (at: Point) =>
        at.x >= 0 && at.y >= 0 && at.x <= tile.width && at.y <= tile.height;
      let depth = 0;
      for (const part of known.get(key)!) {
        if (onCell && !part.open && (part.points?.every(inCell) ?? true)) {
          const grid = (grids[depth++] ??= {
            ids: new Int32Array(width * height),
            rules: new Map(),
          });
          if (!grid.rules.has(part)) grid.rules.set(part, ruleOf(part, tile, grid.rules.size + 1));
          grid.ids[tile.y * width + tile.x] = grid.rules.get(part)!.firstId;
          continue;
        }
        const outline =
          part.points ?? corners({ x: 0, y: 0, width: tile.width, height: tile.height });
        const points = outline.map((at) => ({
          x: x + (tile.pixelX + at.x) * scaleX - shift.x,
          y: y + (tile.pixelY + at.y) * scaleY - shift.y,
        }));
        added.push(this.#world.addPiece({ points, material: part.material, open: part.open }));
      }
    }

    const origin = { x, y };
    const cellSize = { x: baseTileWidth * scaleX, y: baseTileHeight * scaleY };
    for (const { ids, rules } of grids) {
      const map = { width, height, ids, origin, cellSize, rules: [...rules.values()] };
      added.push(this.#world.addTileMap(map));
    }
  }
}

/** Tiles with the same likeness have the same parts. */
function likeness(tile: Phaser.Tilemaps.Tile): string {
  const { index, flipX, flipY, rotation, collideLeft, collideRight, collideUp, collideDown } = tile;
  const blocks = collideLeft || collideRight || collideDown;
  return `${index} ${flipX} ${flipY} ${rotation} ${blocks} ${collideUp}`;
}

function ruleOf({ material, points }: TilePart, tile: Phaser.Tilemaps.Tile, id: number): TileRule {
  return {
    firstId: id,
    tile: standardTiles.get(material.kind!) ?? Tile.Solid,
    material,
    points: points?.map(({ x, y }) => ({ x: x / tile.width, y: y / tile.height })),
  };
}
