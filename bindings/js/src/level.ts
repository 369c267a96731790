import { Edge } from "./generated/enums.js";
import { sizes } from "./generated/native.js";
import * as options from "./generated/options.js";
import * as values from "./generated/values.js";
import { tileMapStruct } from "./geometry.js";
import { fetchLevel, type FetchOptions, openLevel, type LevelOptions } from "./level-files.js";
import { check, formatted, found, sized } from "./runtime/calls.js";
import { Handle, Made, made } from "./runtime/handle.js";
import { readOptional, readText, storeName, whole, withArena } from "./runtime/memory.js";
import { counted, given, i32, native, out } from "./runtime/module.js";
import { checkKeys, struct } from "./runtime/options.js";
import { settingNumber, type SettingValue } from "./tuning.js";
import { type Box, type Point, type Rect, storeRect, type Vec2 } from "./vectors.js";
import { World } from "./world.js";

/** A pickup, goal, checkpoint, door, exit, entry, label or switch. */
export type Marker = values.MarkerFields & {
  /** The settings that a pickup changes for its taker. */
  grants: Map<string, number | undefined>;
};

/** An object of a Tiled map or an entity of an LDtk level, whether it has a meaning or not. */
export type MapObject = Omit<values.MapObjectFields, "propertyCount"> & {
  properties: Map<string, string>;
};

export interface LevelSetup {
  name?: string;
  tileSize?: number;
  spawn: Point;
}

/** What lies past each edge of a level. One that is left out plays as an open one. */
export type Edges = Partial<Record<"left" | "right" | "top" | "bottom", Edge>>;

function createLevel(setup: LevelSetup): Made {
  checkKeys(setup, "a level", ["name", "tileSize", "spawn"]);
  const { name = "level", tileSize = 1, spawn } = setup;
  const named = storeName(name, "the level's name");
  return made(native.surefoot_level_create(named, tileSize, spawn?.x, spawn?.y, out));
}

/** Geometry, a spawn and markers, as data. Its y points down. */
export class Level extends Handle {
  /** An empty level. What you add to it is checked when a game or a world is made of it. */
  constructor(setup: LevelSetup);
  /** @internal */
  constructor(made: Made);
  constructor(from: LevelSetup | Made) {
    super(from instanceof Made ? from : createLevel(from), "level");
  }

  /**
   * Loads a native, Tiled or LDtk level, with every level that its doors lead to. A game that is
   * given this level gets those too.
   */
  static load(file: string, options: LevelOptions = {}): Level {
    return new Level(openLevel(file, options));
  }

  /** As `load`, over the network. The files that it refers to come from the same host. */
  static async fetch(address: string | URL, options: FetchOptions = {}): Promise<Level> {
    return new Level(await fetchLevel(address, options));
  }

  /** From the text of a native level file. */
  static parse(json: string): Level {
    return withArena(
      (arena) => new Level(made(native.surefoot_level_parse(arena.text(json, "the text"), out))),
    );
  }

  /** The text of a native level file that plays the same. */
  toJson(): string {
    return formatted((...buffer) => native.surefoot_level_format(this.handle, ...buffer));
  }

  get #info(): values.LevelInfo {
    check(native.surefoot_level_get_info(this.handle, out));
    return values.readLevelInfo(out);
  }

  get name(): string {
    return this.#info.name;
  }

  get tileSize(): number {
    return this.#info.tileSize;
  }

  get spawn(): Vec2 {
    return this.#info.spawn;
  }

  get bounds(): Rect {
    return this.#info.bounds;
  }

  /** What the loader has to say about the files. */
  get warnings(): string[] {
    return this.#info.warnings.split("\n").filter(Boolean);
  }

  /** Each reading makes a new list. */
  get markers(): Marker[] {
    const { handle } = this;
    return Array.from({ length: this.#info.markerCount }, (_, index) => {
      check(native.surefoot_level_get_marker_details(handle, index, sized(sizes.markerDetails)));
      const marker: Marker = { ...values.readMarkerFields(out), grants: new Map() };
      for (let i = 0; found(native.surefoot_level_get_grant(handle, index, i, counted, out)); i++) {
        marker.grants.set(readText(i32[counted >> 2]!), readOptional(out));
      }
      return marker;
    });
  }

  /** Each reading makes a new list. */
  get objects(): MapObject[] {
    const { handle } = this;
    const objects: MapObject[] = [];
    while (
      found(native.surefoot_level_get_object(handle, objects.length, sized(sizes.mapObject)))
    ) {
      const { propertyCount, ...object } = values.readMapObjectFields(out);
      const properties = new Map<string, string>();
      for (let i = 0; i < propertyCount; i++) {
        check(native.surefoot_level_get_property(handle, objects.length, i, counted, out));
        properties.set(readText(i32[counted >> 2]!), readText(i32[out >> 2]!));
      }
      objects.push({ ...object, properties });
    }
    return objects;
  }

  /** A world with the level's geometry and fall limit. */
  createWorld(stepRate = 60): World {
    return new World(made(native.surefoot_level_create_world(this.handle, stepRate, out)));
  }

  /** Returns its index. A level counts its grids, shapes, platforms, crates and markers apart. */
  addTileMap(map: options.TileMap): number {
    withArena((arena) =>
      check(native.surefoot_level_add_tile_map(this.handle, tileMapStruct(arena, map), out)),
    );
    return i32[out >> 2]!;
  }

  /** Returns its index among the shapes, or among the platforms if it is one. */
  addPiece(piece: options.Piece): number {
    withArena((arena) => {
      const at = struct(arena, options.piece, piece, "the piece");
      check(native.surefoot_level_add_piece(this.handle, at, out));
    });
    return i32[out >> 2]!;
  }

  addCrate(area: Box): number {
    storeRect(given, area);
    check(native.surefoot_level_add_crate(this.handle, given, out));
    return i32[out >> 2]!;
  }

  addMarker(marker: options.MarkerSetup): number {
    withArena((arena) => {
      const at = struct(arena, options.markerDetails, marker, "the marker");
      check(native.surefoot_level_add_marker(this.handle, at, out));
    });
    return i32[out >> 2]!;
  }

  /** Makes a pickup change a setting for its taker. A length is in the level's units. */
  addGrant(marker: number, setting: string, value: SettingValue): void {
    const number = settingNumber(setting, value);
    const name = storeName(setting, "the setting");
    check(native.surefoot_level_add_grant(this.handle, whole(marker, "the marker"), name, number));
  }

  setEdges(edges: Edges): void {
    const sides = ["left", "right", "top", "bottom"] as const;
    checkKeys(edges, "the edges", sides);
    const [left, right, top, bottom] = sides.map((at) => whole(edges[at] ?? Edge.Unspecified, at));
    check(native.surefoot_level_set_edges(this.handle, left!, right!, top!, bottom!));
  }
}
