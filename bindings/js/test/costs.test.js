// The size of the small module, and the garbage of a step.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";

import * as esbuild from "esbuild";
import * as full from "surefoot";
import { Buttons, Character, init, Level, Tuning } from "surefoot/core";

import { floorY, refuses, repeat, room } from "./rooms.js";
import { root, run } from "./support.js";

const dist = path.join(root, "bindings/js/dist");

test("surefoot/core is at most 300 KB gzipped, with all of its JavaScript", async (t) => {
  const entryPoints = [path.join(dist, "core.js")];
  const options = { entryPoints, bundle: true, minify: true, format: "esm", write: false };
  const [{ contents }] = (await esbuild.build(options)).outputFiles;
  const parts = [contents, fs.readFileSync(path.join(dist, "core.wasm"))];
  const [script, module] = parts.map((bytes) => gzipSync(bytes, { level: 9 }).length);
  t.diagnostic(`${script} bytes of JavaScript and ${module} of WebAssembly`);
  assert.ok(script + module <= 300_000, `it is ${script + module} bytes`);
});

test("the small module plays as the full one does, and says what it lacks", async () => {
  function hashAfterPlaying() {
    const hero = new Character(room().world, "nimble", 0, floorY);
    repeat(200, (step) => hero.step(Buttons.Right | (step & 16 ? Buttons.Jump : Buttons.Dash)));
    return hero.hash();
  }
  await init();
  const script = `
    import { Buttons, Character, init } from "surefoot";
    import { floorY, repeat, room } from "./rooms.js";
    await init();
    console.log(String((${hashAfterPlaying})()));`;
  const other = run([process.execPath], ["--input-type=module", "-e", script], {
    cwd: import.meta.dirname,
  });
  assert.equal(other.stdout.trim(), String(hashAfterPlaying()), other.stderr);
  refuses(() => new Tuning().set("run.speed", -0.125), /-0\.125/);
  refuses(() => Level.parse("{}"), /need the `init` of "surefoot"/);
  await assert.rejects(full.init(), /"surefoot\/core" is loaded already/);
});

test("a step makes no garbage", () => {
  const options = ["--expose-gc", "--min-semi-space-size=64", "--no-concurrent-recompilation"];
  const probe = run(
    [process.execPath, ...options],
    [path.join(import.meta.dirname, "garbage-probe.js")],
  );
  assert.equal(probe.status, 0, probe.stderr);
  const { wasteful, ...bytes } = JSON.parse(probe.stdout);
  assert.ok(wasteful > 100);
  assert.deepEqual(bytes, { character: 0, crowd: 0, gameWithAbilityAndLogic: 0, mover: 0 });
});
