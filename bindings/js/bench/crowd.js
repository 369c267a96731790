// Runs in Chromium: the crowd of bench/data in Surefoot, Phaser's Arcade physics and Rapier.
// Each engine is a function that sets the crowd up, and returns a step that fills `work`.
import RAPIER from "@dimforge/rapier2d-compat";
import Phaser from "phaser";

import { Buttons, Character, Crowd, init, Takeoff, Tile, Tuning, World } from "../dist/index.js";

const tile = 16;
const stepSeconds = 1 / 60;
const tileOf = { "#": Tile.Solid, "/": Tile.SlopeUp, "\\": Tile.SlopeDown, ".": Tile.Empty };

/** Hold left, right or nothing (2:2:1) for 20 to 120 steps, and press jump on one step in 70. */
function seededInputs(characters, steps) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const inputs = Array.from({ length: steps }, () => new Uint32Array(characters));
  for (let i = 0; i < characters; i++) {
    for (let step = 0; step < steps;) {
      const held = [Buttons.Left, Buttons.Left, Buttons.Right, Buttons.Right, 0][below(5)];
      for (const end = Math.min(steps, step + 20 + below(101)); step < end; step++) {
        inputs[step][i] = held | (below(70) === 0 ? Buttons.Jump : 0);
      }
    }
  }
  return inputs;
}

/** What the peers need to move as `nimble` does, in tiles and seconds. */
function nimbleFigures() {
  const tuning = new Tuning("nimble").set("tile_size", 1);
  const { height, timeToApex } = tuning.measureJump(Takeoff.Shortest);
  return {
    width: tuning.body.width,
    height: tuning.body.height,
    speed: tuning.measure().topSpeed,
    jumpSpeed: (2 * height) / timeToApex,
    gravity: (2 * height) / timeToApex ** 2,
  };
}

const direction = (held) => (held & Buttons.Right ? 1 : 0) - (held & Buttons.Left ? 1 : 0);

function surefoot({ cells, spawns }) {
  const world = new World({ tileSize: 1 });
  const rules = Object.values(tileOf).map((each) => ({ firstId: each, tile: each }));
  world.addTileMap({ width: cells[0].length, height: cells.length, ids: cells.flat(), rules });
  const crowd = new Crowd(world);
  const tuning = new Tuning("nimble");
  for (const { x, y } of spawns) crowd.add(new Character(world, tuning, x, y));
  return (inputs, feet) => {
    crowd.step(inputs);
    for (let i = 0; i < inputs.length; i++) {
      feet[2 * i] = crowd.x(i);
      feet[2 * i + 1] = crowd.y(i);
    }
  };
}

/**
 * Bodies on game objects in a world with the default settings, as a game has them. With `bare` they
 * have no game objects and no search tree, which is the quickest way. A slope is a whole block.
 */
function arcade({ cells, spawns, nimble, scene }, bare = false) {
  const gravity = { y: nimble.gravity * tile };
  const world = new Phaser.Physics.Arcade.World(scene, { gravity, useTree: !bare });
  const data = cells.map((row) => row.map((cell) => (cell === Tile.Empty ? -1 : 0)));
  const map = scene.make.tilemap({ data, tileWidth: tile, tileHeight: tile });
  const layer = map.createLayer(0, []).setCollision(0);
  const [width, height] = [nimble.width * tile, nimble.height * tile];
  const add = new Phaser.Physics.Arcade.Factory(world);
  const actors = spawns.map(({ x, y }) =>
    bare
      ? add.body(x * tile - width / 2, y * tile - height, width, height)
      : add.existing(scene.add.rectangle(x * tile, y * tile - height / 2, width, height)),
  );
  const bodies = actors.map((actor) => (bare ? actor : actor.body).setMaxVelocityY(40 * tile));
  world.addCollider(actors, layer);
  return (inputs, feet) => {
    for (let i = 0; i < inputs.length; i++) {
      const { velocity, blocked } = bodies[i];
      velocity.x = direction(inputs[i]) * nimble.speed * tile;
      if (inputs[i] & Buttons.Jump && blocked.down) velocity.y = -nimble.jumpSpeed * tile;
    }
    world.update(0, 1000 * stepSeconds);
    world.postUpdate();
    for (let i = 0; i < inputs.length; i++) {
      feet[2 * i] = bodies[i].center.x / tile;
      feet[2 * i + 1] = bodies[i].bottom / tile;
    }
  };
}

/** Solid cells merged into boxes, and a triangle for each slope. */
function addRapierLevel(world, cells) {
  const left = cells.map((row) => [...row]);
  left.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (cell === Tile.SlopeUp || cell === Tile.SlopeDown) {
        const peak = { x: cell === Tile.SlopeUp ? x + 1 : x, y };
        const base = [x, x + 1].map((end) => ({ x: end, y: y + 1 }));
        world.createCollider(RAPIER.ColliderDesc.triangle(peak, ...base));
      }
      if (row[x] !== Tile.Solid) return;
      let [across, down] = [0, 0];
      while (row[x + across] === Tile.Solid) across++;
      while (left[y + down]?.slice(x, x + across).every((each) => each === Tile.Solid)) {
        left[y + down++].fill(Tile.Empty, x, x + across);
      }
      const box = RAPIER.ColliderDesc.cuboid(across / 2, down / 2);
      world.createCollider(box.setTranslation(x + across / 2, y + down / 2));
    }),
  );
}

function rapier({ cells, spawns, nimble }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  addRapierLevel(world, cells);
  const skin = 0.01;
  const controller = world.createCharacterController(skin);
  controller.setUp({ x: 0, y: -1 });
  controller.setMaxSlopeClimbAngle((50 * Math.PI) / 180);
  controller.enableSnapToGround(0.25);
  // A character is in group 1 and meets only group 0, so it passes through the others.
  const groups = 0x0002_0001;
  const characters = spawns.map(({ x, y }) => {
    const middle = { x, y: y - nimble.height / 2 - skin };
    const box = RAPIER.ColliderDesc.cuboid(nimble.width / 2, nimble.height / 2);
    box.setTranslation(middle.x, middle.y).setCollisionGroups(groups);
    return { collider: world.createCollider(box), middle, fall: 0, grounded: false };
  });
  world.step();
  const wanted = { x: 0, y: 0 };
  return (inputs, feet) => {
    for (let i = 0; i < inputs.length; i++) {
      const one = characters[i];
      if (one.grounded && one.fall >= 0) {
        one.fall = inputs[i] & Buttons.Jump ? -nimble.jumpSpeed : 0;
      } else {
        one.fall = Math.min(one.fall + nimble.gravity * stepSeconds, 40);
      }
      wanted.x = direction(inputs[i]) * nimble.speed * stepSeconds;
      wanted.y = one.fall * stepSeconds;
      controller.computeColliderMovement(one.collider, wanted, undefined, groups);
      const moved = controller.computedMovement();
      one.grounded = controller.computedGrounded();
      feet[2 * i] = one.middle.x += moved.x;
      feet[2 * i + 1] = (one.middle.y += moved.y) + nimble.height / 2;
      one.collider.setTranslation(one.middle);
    }
    world.step();
  };
}

/**
 * The engines take turns every few steps, so that a busy moment slows them alike. A figure is the
 * median of its steps.
 */
function race(engines, setting, inputs) {
  const { spawns, cells } = setting;
  const stepsInTurn = 20;
  const runners = Object.entries(engines).map(([name, make]) => ({
    name,
    step: make(setting),
    feet: Float64Array.from(spawns.flatMap(({ x, y }) => [x, y])),
    times: [],
    travelled: 0,
  }));
  for (let first = 0; first < inputs.length; first += stepsInTurn) {
    for (const runner of runners) {
      const before = runner.feet.slice();
      for (let i = first; i < first + stepsInTurn; i++) {
        const start = performance.now();
        runner.step(inputs[i], runner.feet);
        runner.times.push(((performance.now() - start) * 1e6) / spawns.length);
      }
      spawns.forEach((_, i) => (runner.travelled += Math.abs(runner.feet[2 * i] - before[2 * i])));
    }
  }
  const buried = (feet, i) =>
    cells[Math.floor(feet[2 * i + 1] - 0.3)]?.[Math.floor(feet[2 * i])] ?? Tile.Solid;
  return runners.map(({ name, times, travelled, feet }) => ({
    name,
    nanoseconds: times.sort((a, b) => a - b)[times.length >> 1],
    tilesTravelled: travelled / spawns.length,
    insideSolids: spawns.filter((_, i) => buried(feet, i) === Tile.Solid).length,
  }));
}

window.runBenchmark = async ({ rows, spawns, steps }) => {
  await Promise.all([init("surefoot.wasm"), RAPIER.init()]);
  const scene = await new Promise((resolve) => {
    function create() {
      this.game.loop.stop();
      resolve(this);
    }
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, scene: { create } });
  });
  const cells = rows.map((row) => [...row].map((letter) => tileOf[letter]));
  const setting = { cells, spawns, scene, nimble: nimbleFigures() };
  const arcadeBare = (given) => arcade(given, true);
  return race(
    { surefoot, arcade, arcadeBare, rapier },
    setting,
    seededInputs(spawns.length, steps),
  );
};
