// Small rooms for the library's tests. A tile is 16 pixels, and the floor's top is at y = 160.
import assert from "node:assert/strict";

import { corners, ErrorCode, Level, SurefootError, Tuning, World } from "surefoot";

export const floorY = 160;
export const box = (x, y, width, height) => ({ x, y, width, height });
export const slab = (...place) => ({ points: corners(box(...place)) });

export function room(options = {}) {
  const world = new World({ tileSize: 16, ...options });
  const floor = world.addPiece({ ...slab(-320, floorY, 960, 32), material: { tag: 7 } });
  return { world, floor };
}

export function flatLevel() {
  const level = new Level({ tileSize: 16, spawn: { x: 0, y: floorY } });
  level.addPiece(slab(-64, floorY, 320, 32));
  return level;
}

export const inPixels = (settings = {}) => new Tuning().set({ tile_size: 16, ...settings });

export function repeat(count, act) {
  for (let step = 0; step < count; step++) act(step);
}

export function near(actual, expected, slack = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not ${expected}`);
}

/** Returns the error. */
export function refuses(act, pattern, code = ErrorCode.Invalid) {
  let found;
  assert.throws(act, (error) => (found = error) instanceof SurefootError);
  assert.match(found.message, pattern);
  assert.equal(ErrorCode[found.code], ErrorCode[code]);
  return found;
}
