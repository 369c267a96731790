import { type Budget, search } from "./budget.js";
import type { CharacterView } from "./character.js";
import type { PilotStatus } from "./generated/enums.js";
import { sizes } from "./generated/native.js";
import * as options from "./generated/options.js";
import { Input, readInput } from "./input.js";
import { check, listed, readFlag } from "./runtime/calls.js";
import { Handle, handleOf, Made, made } from "./runtime/handle.js";
import { withArena } from "./runtime/memory.js";
import { given, i32, native, out } from "./runtime/module.js";
import { struct } from "./runtime/options.js";
import { type Box, type Point, readVec2, storeRect, storeVec2, type Vec2 } from "./vectors.js";
import type { WorldView } from "./world.js";

function survey(character: CharacterView, area: Box, budget: Budget): Made {
  const handle = handleOf(character, "the character");
  return withArena((arena) => {
    const box = arena.zeroed(sizes.rect);
    storeRect(box, area, "the area");
    return search(budget, (limits) => {
      const at = struct(arena, options.budget, limits, "the budget");
      return native.surefoot_nav_graph_create(handle, box, at, out);
    });
  });
}

/** The ground of an area, and the moves between its stretches. */
export class NavGraph extends Handle {
  /**
   * Finds the moves that a character like this one can make in its world. Build one for a whole
   * crowd, and again when the geometry or the tuning changes. It fails if the budget runs out.
   */
  constructor(character: CharacterView, area: Box, budget: Budget = {}) {
    super(survey(character, area, budget), "graph");
  }

  /** Whether moves lead from the ground nearest to one place to that nearest to another. */
  connects(world: WorldView, from: Point, to: Point): boolean {
    const second = given + sizes.vec2;
    storeVec2(given, from, "from");
    storeVec2(second, to, "to");
    const ground = handleOf(world, "the world");
    check(native.surefoot_nav_graph_connects(this.handle, ground, given, second, out));
    return readFlag();
  }
}

/** Plays one character with the inputs that a player has. The same calls give the same inputs. */
export class Pilot extends Handle {
  readonly #input = new Input();

  constructor(graph: NavGraph);
  /** @internal */
  constructor(made: Made);
  constructor(from: NavGraph | Made) {
    const create = (graph: NavGraph) =>
      made(native.surefoot_pilot_create(handleOf(graph, "the graph"), out));
    super(from instanceof Made ? from : create(from), "pilot");
  }

  get status(): PilotStatus {
    check(native.surefoot_pilot_get_status(this.handle, out));
    return i32[out >> 2]!;
  }

  /** To chase, call it before every step. `tolerance` is in tiles along the ground. */
  goTo(x: number, y: number, tolerance = 0.25): void {
    check(native.surefoot_pilot_go_to(this.handle, x, y, tolerance));
  }

  /** It finishes a move that is under way in the air, and then stands still. */
  stop(): void {
    check(native.surefoot_pilot_stop(this.handle));
  }

  /** The input for the coming step. Call it once for each, before the world steps. */
  next(character: CharacterView): Input {
    check(native.surefoot_pilot_next(this.handle, handleOf(character, "the character"), out));
    return readInput(out, this.#input);
  }

  /** Where the feet are going to be during the present move, for drawing. */
  getPath(): Vec2[] {
    return listed(sizes.vec2, readVec2, (...list) =>
      native.surefoot_pilot_get_path(this.handle, ...list),
    );
  }

  /** A snapshot. */
  copy(): Pilot {
    return new Pilot(made(native.surefoot_pilot_copy(this.handle, out)));
  }

  /** Becomes the same as another pilot. Use it both to take a snapshot and to roll back. */
  copyFrom(from: Pilot): void {
    check(native.surefoot_pilot_assign(this.handle, handleOf(from, "the pilot")));
  }
}
