// Runs in Chromium, for phaser.test.js: a headless Phaser game whose frames the test gives.
import Phaser from "phaser";
import * as surefoot from "surefoot/core";
import { surefootPlugin } from "surefoot/phaser";

/** Each letter is a tile of 16 pixels. Their indexes are 1, 2, 3 and so on. */
const letters = "#/-H^";

window.inScene = async (play, framesPerSecond = 60) => {
  await surefoot.init("core.wasm");
  const scene = await new Promise((resolve) => {
    function create() {
      resolve(this);
    }
    const plugins = { scene: [surefootPlugin] };
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, plugins, scene: { create } });
  });
  scene.game.loop.stop();
  let time = 0;
  const tools = {
    ...surefoot,
    scene,
    /** `tiles` has what a Tiled tileset says of them. */
    layerOf(rows, tiles = []) {
      const size = { width: rows[0].length, height: rows.length };
      const tile = { tilewidth: 16, tileheight: 16 };
      const data = [...rows.join("")].map((letter) => letters.indexOf(letter) + 1);
      const image = { image: "tiles.png", imagewidth: 80, imageheight: 16 };
      const map = {
        ...{ version: 1.9, orientation: "orthogonal", ...size, ...tile },
        tilesets: [{ name: "tiles", firstgid: 1, ...tile, ...image, tiles }],
        layers: [{ type: "tilelayer", name: "ground", x: 0, y: 0, ...size, data }],
      };
      scene.cache.tilemap.add("map", { format: Phaser.Tilemaps.Formats.TILED_JSON, data: map });
      const tilemap = scene.make.tilemap({ key: "map" });
      return tilemap.createLayer(0, tilemap.tilesets);
    },
    /** A sprite of 8 by 12 pixels, with its feet at (x, y). */
    spriteAt: (x, y) => scene.add.sprite(x, y - 6, "__WHITE").setDisplaySize(8, 12),
    frames(count, each = () => {}) {
      for (let frame = 0; frame < count; frame++) {
        each(frame);
        scene.game.headlessStep((time += 1000 / framesPerSecond), 1000 / framesPerSecond);
      }
    },
    /** The y and the kind of the first thing under each x. */
    profile: (...xs) =>
      xs.map((x) => {
        const hit = scene.surefoot.world.castRay(x, -100, 0, 400, { kinds: surefoot.allKinds });
        return hit ? [Math.round(hit.point.y * 100) / 100, surefoot.Kinds[hit.surface.kind]] : null;
      }),
  };
  try {
    return play(tools);
  } finally {
    scene.game.runDestroy();
  }
};
