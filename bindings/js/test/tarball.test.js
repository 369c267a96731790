// The packed package, as a user installs it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { launchChromium } from "./browser.js";
import {
  filesIn,
  nativeProgram,
  root,
  run,
  scratchFolder,
  serveFiles,
  startPlay,
  writeGame,
} from "./support.js";

function install(t) {
  const cwd = scratchFolder(t);
  const version = run(nativeProgram, ["--version"]).stdout.trim().split(" ")[1];
  const tarball = path.join(root, `build/packages/surefoot-${version}.tgz`);
  fs.writeFileSync(path.join(cwd, "package.json"), "{}");
  const installed = run(["npm"], ["install", "--offline", "--no-audit", tarball], { cwd });
  assert.equal(installed.status, 0, installed.stderr);
  return cwd;
}

test("installed in an empty folder, it checks a map and serves the playground", async (t) => {
  const cwd = install(t);
  const { map } = writeGame(cwd);
  const checked = run(["npx", "--offline", "surefoot"], ["check", map, "--json"], { cwd });
  assert.equal(checked.status, 0, checked.stderr);
  const targets = JSON.parse(checked.stdout).targets.map(({ name, verdict }) => [name, verdict]);
  assert.deepEqual(targets, [["Finish", "reached"]]);

  const address = await startPlay(t, [map], cwd, [path.join(cwd, "node_modules/.bin/surefoot")]);
  const module = await fetch(`${address}playground.wasm`);
  assert.ok(WebAssembly.validate(await module.arrayBuffer()));
});

test("its Phaser sample builds with Vite, and plays with real keys", async (t) => {
  const cwd = install(t);
  // The checkout's own copies of these spare the test a download.
  for (const name of ["phaser", "vite"]) {
    fs.symlinkSync(
      path.join(root, "bindings/js/node_modules", name),
      path.join(cwd, "node_modules", name),
    );
  }
  fs.cpSync(path.join(cwd, "node_modules/surefoot/samples/phaser"), cwd, { recursive: true });
  const built = run([process.execPath], ["node_modules/vite/bin/vite.js", "build"], { cwd });
  assert.equal(built.status, 0, built.stderr);
  const modules = fs
    .readdirSync(path.join(cwd, "dist/assets"))
    .filter((name) => name.endsWith(".wasm"));
  assert.match(modules.join(), /^core-[^,]*$/);

  const server = await serveFiles(filesIn(path.join(cwd, "dist")));
  const browser = await launchChromium();
  t.after(() => browser.close().finally(server.close));
  const page = await browser.newPage({ viewport: { width: 960, height: 544 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  const until = (condition) =>
    page.waitForFunction(
      `((scene, state = scene?.hero?.state) => state && ${condition})(window.game?.scene.scenes[0])`,
      undefined,
      { timeout: 120_000 },
    );
  await page.goto(server.address);
  await until("state.grounded");

  // Walking alone takes it up the hill, through the coin on top, and down the gentle side.
  await page.keyboard.down("ArrowRight");
  await until("state.position.x > 330");
  await page.keyboard.up("ArrowRight");
  await until("state.velocity.x === 0 && !scene.coins[0].visible");
  await page.screenshot({ path: path.join(root, "build/web-tests/phaser.png") });

  await page.keyboard.press("r");
  await until("state.position.x === 56 && scene.coins[0].visible");
  await page.keyboard.down("Space");
  await until("state.position.y < 200 && scene.hero.sprite.anims.getName() === 'leap'");
  assert.deepEqual(faults, []);
});
