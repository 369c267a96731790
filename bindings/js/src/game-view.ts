import { CharacterView } from "./character.js";
import { EventList } from "./events.js";
import { type Geometry, MarkerKind, type MarkerState } from "./generated/enums.js";
import { sizes } from "./generated/native.js";
import { GameInfo, PlayerProgress, readGameInfo, readPlayerProgress } from "./generated/values.js";
import { Level } from "./level.js";
import { check, listed, readFlag, readHash, saved, sized } from "./runtime/calls.js";
import { Handle, type Made, made } from "./runtime/handle.js";
import { readCollider, storeName, whole } from "./runtime/memory.js";
import { counted, f64, i32, native, out } from "./runtime/module.js";
import { type Collider, WorldView } from "./world.js";

/** A game that can be read but not changed, such as a replay's, or the one that a logic sees. */
export class GameView extends Handle {
  readonly #info = new GameInfo();
  readonly #progress = new PlayerProgress();
  readonly #events = new EventList();
  readonly #characters: CharacterView[] = [];
  readonly #worlds: WorldView[] = [];

  /** @internal */
  constructor(made: Made, owned = true) {
    super(made, "game", owned);
  }

  get #now(): GameInfo {
    check(native.surefoot_game_get_info(this.handle, sized(sizes.gameInfo)));
    return readGameInfo(out, this.#info);
  }

  get levelCount(): number {
    return this.#now.levelCount;
  }

  get playerCount(): number {
    return this.#now.playerCount;
  }

  /** The players are the first of them. */
  get characterCount(): number {
    return this.#now.characterCount;
  }

  get stepRate(): number {
    return this.#now.stepRate;
  }

  /** Since the game was made. A restart does not reset it. */
  get stepNumber(): number {
    return this.#now.stepNumber;
  }

  /** Those of the last step, character by character. */
  get events(): EventList {
    return this.#events.refresh(native.surefoot_game_get_events, this.handle);
  }

  /** The first player. */
  get player(): CharacterView {
    return this.getCharacter(0);
  }

  /** The world that the first player is in. */
  get world(): WorldView {
    return this.getWorld(this.getProgress(0, this.#progress).level);
  }

  /** It shows the character as it is whenever you ask, and is disposed of with the game. */
  getCharacter(index: number): CharacterView {
    const known = this.#characters[whole(index, "the character")];
    if (known?.disposed === false) return known;
    const view = made(native.surefoot_game_view_character(this.handle, index, out));
    return (this.#characters[index] = new CharacterView(view));
  }

  /** It shows a level's world as it is whenever you ask, and is disposed of with the game. */
  getWorld(level: number): WorldView {
    const known = this.#worlds[whole(level, "the level")];
    if (known?.disposed === false) return known;
    const view = made(native.surefoot_game_view_world(this.handle, level, out));
    return (this.#worlds[level] = new WorldView(view));
  }

  /** A copy of one of its levels. It has one more marker for each edge that is a goal. */
  copyLevel(index = 0): Level {
    const level = whole(index, "the level");
    return new Level(made(native.surefoot_game_copy_level(this.handle, level, out)));
  }

  /** Which level a character is in, and whether it is playing, dead or on its way. */
  getProgress(character = 0, into?: PlayerProgress): PlayerProgress {
    const index = whole(character, "the character");
    check(native.surefoot_game_get_progress(this.handle, index, sized(sizes.progress)));
    return readPlayerProgress(out, into);
  }

  /** Those of all levels. */
  get pickups(): { collected: number; total: number } {
    return this.#tally(MarkerKind.Pickup);
  }

  get goals(): { collected: number; total: number } {
    return this.#tally(MarkerKind.Goal);
  }

  #tally(kind: MarkerKind): { collected: number; total: number } {
    check(native.surefoot_game_get_tally(this.handle, kind, counted, out));
    return { collected: i32[counted >> 2]!, total: i32[out >> 2]! };
  }

  /** The colliders that one kind of a level's geometry has, in the level's order. */
  getColliders(geometry: Geometry, level = 0): Collider[] {
    const which = [whole(level, "the level"), whole(geometry, "the geometry")] as const;
    return listed(8, readCollider, (...list) =>
      native.surefoot_game_get_colliders(this.handle, ...which, ...list),
    );
  }

  getMarkerState(marker: number, level = 0): MarkerState {
    const index = whole(marker, "the marker");
    check(
      native.surefoot_game_get_marker_state(this.handle, whole(level, "the level"), index, out),
    );
    return i32[out >> 2]!;
  }

  /** Fails if no level names the flag. */
  getFlag(name: string): boolean {
    check(native.surefoot_game_get_flag(this.handle, storeName(name, "the flag's name"), out));
    return readFlag();
  }

  /** A copy of the numbers that your logic keeps. */
  getMemory(): number[] {
    return listed(
      8,
      (at) => f64[at >> 3]!,
      (...list) => native.surefoot_game_get_memory(this.handle, ...list),
    );
  }

  /** Bytes for files and networks, to load into a game of the same setup. */
  save(): Uint8Array<ArrayBuffer> {
    return saved((...buffer) => native.surefoot_game_save(this.handle, ...buffer));
  }

  /** The same on every machine. */
  hash(): bigint {
    check(native.surefoot_game_hash(this.handle, out));
    return readHash();
  }

  override dispose(): void {
    super.dispose();
    for (const view of [...this.#characters, ...this.#worlds]) view?.dispose();
  }
}
