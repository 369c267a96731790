// The Phaser plugin, in Chromium. The functions given to `inScene` run in the page.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";

import * as esbuild from "esbuild";

import { launchChromium } from "./browser.js";
import { near } from "./rooms.js";
import { root, serveFiles } from "./support.js";

const entryPoints = [path.join(import.meta.dirname, "phaser-page.js")];
const bundle = await esbuild.build({ entryPoints, bundle: true, format: "esm", write: false });
const files = {
  "/": '<script type="module" src="page.js"></script>',
  "/page.js": bundle.outputFiles[0].text,
  "/core.wasm": fs.readFileSync(path.join(root, "bindings/js/dist/core.wasm")),
};
const server = await serveFiles((name) => files[name]);
const browser = await launchChromium();
after(() => browser.close().finally(server.close));
const page = await browser.newPage();
await page.goto(server.address);

const inScene = (play, framesPerSecond) => page.evaluate(`inScene(${play}, ${framesPerSecond})`);

test("tiles follow their classes and shapes, flipped and turned as they are drawn", async () => {
  const found = await inScene(({ scene, layerOf, profile }) => {
    const polygon = [
      [0, 16],
      [16, 8],
      [16, 16],
    ].map(([x, y]) => ({ x, y }));
    const spikes = [
      { x: 0, y: 12, width: 8, height: 4, type: "Hazard" },
      { x: 8, y: -4, width: 8, height: 20 },
    ];
    const layer = layerOf(
      ["#///-H^."],
      [
        { id: 1, objectgroup: { objects: [{ x: 0, y: 0, polygon }] } },
        { id: 2, type: "one-way" },
        { id: 3, type: "Ladder" },
        { id: 4, objectgroup: { objects: spikes } },
      ],
    );
    layer.getTileAt(2, 0).flipX = true;
    layer.getTileAt(3, 0).rotation = Math.PI / 2;
    scene.surefoot.addLayer(layer);
    return profile(8, 20, 36, 52, 72, 88, 100, 108, 120);
  });
  const solid = (y) => [y, "Solid"];
  const others = [[0, "OneWay"], [0, "Ladder"], [12, "Hazard"], solid(-4), null];
  assert.deepEqual(found, [solid(0), solid(14), solid(10), solid(8), ...others]);
});

test("a moved and scaled layer follows Phaser's collision flags, the options and edits", async () => {
  const [before, later] = await inScene(({ scene, layerOf, profile, Tile }) => {
    const layer = layerOf(["#-H/"]).setPosition(100, 50).setScale(2).setCollision(1);
    layer.getTileAt(1, 0).setCollision(false, false, true, false);
    const added = scene.surefoot.addLayer(layer, { tiles: { 2: Tile.SlopeUp } });
    const first = profile(116, 148, 180, 204);
    layer.removeTileAt(0, 0);
    added.refresh();
    return [first, profile(116, 148)];
  });
  assert.deepEqual(before, [[50, "Solid"], [50, "OneWay"], null, [74, "Solid"]]);
  assert.deepEqual(later, [null, [50, "OneWay"]]);
});

test("a sprite walks up a slope with its feet on it, and jumps through a one-way tile", async () => {
  const found = await inScene(({ scene, layerOf, spriteAt, frames, Buttons, Tile }) => {
    const rows = ["....--#", "......#", ".../###", "#######"];
    scene.surefoot.addLayer(layerOf(rows), { tiles: { 2: Tile.SlopeUp, 3: Tile.OneWay } });
    const sprite = spriteAt(8, 48);
    let held = Buttons.Right;
    const hero = scene.surefoot.drive(sprite, { input: () => held, settings: { "run.speed": 30 } });
    const events = [];
    for (const name of ["jump", "land"]) hero.on(name, () => events.push(name));
    const gaps = [];
    frames(200, () => {
      if (sprite.x > 51 && sprite.x < 59) gaps.push(Math.abs(sprite.y + 6 - (96 - sprite.x)));
    });
    held = Buttons.Jump;
    frames(90);
    const top = { x: sprite.x, y: sprite.y, flipped: sprite.flipX };
    held = Buttons.Left;
    frames(3);
    return { gaps, events, top, flipped: sprite.flipX };
  });
  assert.ok(found.gaps.length > 10 && Math.max(...found.gaps) < 0.01, String(found.gaps));
  assert.deepEqual([found.top, found.flipped], [{ x: 92, y: -6, flipped: false }, true]);
  assert.deepEqual(found.events, ["jump", "land"]);
});

test("riders keep their places on moving platforms at any frame rate", async () => {
  for (const rate of [30, 60, 144]) {
    const found = await inScene(({ scene, spriteAt, frames }) => {
      scene.surefoot.createWorld({ tileSize: 16 });
      const [pushed, lift] = [0, 500].map((x) => scene.add.rectangle(x, 104, 40, 8));
      const waypoints = [{ at: { x: 500, y: 104 } }, { at: { x: 560, y: 24 } }];
      scene.surefoot.addPlatform(pushed);
      scene.surefoot.addPlatform(lift, { path: { waypoints, speed: 50 } });
      const riders = [5, 505].map((x) => spriteAt(x, 100));
      for (const rider of riders) scene.surefoot.drive(rider, { input: () => 0 });
      let slip = 0;
      frames(10);
      frames(40, () => {
        [pushed, lift].forEach((platform, i) => {
          const [dx, dy] = [riders[i].x - platform.x - 5, riders[i].y - platform.y + 10];
          slip = Math.max(slip, Math.hypot(dx, dy));
        });
        pushed.setPosition(pushed.x + 0.7, pushed.y + 0.4);
      });
      return { slip, lifted: 104 - lift.y };
    }, rate);
    near(found.slip, 0);
    // It is drawn one step in the past, and four fifths of its speed is upward.
    near(found.lifted, 40 * (50 / rate - 1 / 60));
  }
});

test("listeners may destroy sprites, a bad call changes nothing, and a scene restarts", async () => {
  const found = await inScene(({ scene, layerOf, spriteAt, frames }) => {
    const messageOf = (act) => {
      try {
        act();
      } catch (error) {
        return error.message;
      }
    };
    const early = messageOf(() => scene.surefoot.drive(spriteAt(8, 0)));
    scene.surefoot.addLayer(layerOf(["....", "####"]));
    const sprites = [8, 24, 40].map((x) => spriteAt(x, 0));
    const typo = messageOf(() => scene.surefoot.drive(sprites[0], { tunning: "nimble" }));
    const landed = [];
    const bodies = sprites.map((sprite, index) =>
      scene.surefoot.drive(sprite).on("land", () => {
        landed.push(index);
        sprites[0].destroy();
      }),
    );
    frames(40);
    const alive = bodies.map((body) => !body.character.disposed);
    const { world } = scene.surefoot;
    scene.scene.restart();
    frames(2);
    scene.surefoot.addLayer(layerOf(["#"]));
    return { early, typo, landed, alive, worlds: [world.disposed, scene.surefoot.world.disposed] };
  });
  assert.match(found.early, /addLayer or createWorld/);
  assert.match(found.typo, /no "tunning"/);
  assert.deepEqual(found.landed, [0, 1, 2]);
  assert.deepEqual(
    [found.alive, found.worlds],
    [
      [false, true, true],
      [true, false],
    ],
  );
});

test("mistakes are refused where they are made, and an ability that throws stops nothing", async () => {
  const found = await inScene(({ scene, layerOf, spriteAt, frames, Buttons }) => {
    const layer = layerOf(["....", "####"]);
    const refusal = (mistake) => {
      try {
        mistake();
      } catch (error) {
        return error.message;
      }
    };
    const refusals = [refusal(() => scene.surefoot.addLayer(layer, { tiles: { 1: "Hazard" } }))];
    scene.surefoot.addLayer(layer);
    const sprite = spriteAt(8, 16);
    refusals.push(refusal(() => scene.surefoot.drive(sprite, { input: Buttons.None })));
    const reported = [];
    const report = (event) => reported.push(event.error.message);
    globalThis.addEventListener("error", report);
    const forgetful = { name: "forgetful", before: (context) => void (context.memory[0] = 1) };
    const hero = scene.surefoot.drive(sprite, {
      input: () => Buttons.Right,
      abilities: [forgetful],
    });
    refusals.push(refusal(() => hero.on("landed", () => {})));
    frames(10);
    globalThis.removeEventListener("error", report);
    return { refusals, reported: reported[0], speed: hero.state.velocity.x };
  });
  assert.match(found.refusals[0], /tile 1/);
  assert.match(found.refusals[1], /input must be a function/);
  assert.match(found.refusals[2], /no event "landed"/);
  assert.match(found.reported, /"forgetful" failed: .* no memorySize/);
  // The preset runs at 10 tiles a second.
  near(found.speed, 160);
});
