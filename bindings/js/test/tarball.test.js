// The packed package, as a user installs it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { nativeProgram, root, run, scratchFolder, startPlay, writeGame } from "./support.js";

test("installed in an empty folder, it checks a map and serves the playground", async (t) => {
  const cwd = scratchFolder(t);
  const version = run(nativeProgram, ["--version"]).stdout.trim().split(" ")[1];
  const tarball = path.join(root, `build/packages/surefoot-${version}.tgz`);
  fs.writeFileSync(path.join(cwd, "package.json"), "{}");
  const installed = run(["npm"], ["install", "--offline", "--no-audit", tarball], { cwd });
  assert.equal(installed.status, 0, installed.stderr);

  const { map } = writeGame(cwd);
  const checked = run(["npx", "--offline", "surefoot"], ["check", map, "--json"], { cwd });
  assert.equal(checked.status, 0, checked.stderr);
  const targets = JSON.parse(checked.stdout).targets.map(({ name, verdict }) => [name, verdict]);
  assert.deepEqual(targets, [["Finish", "reached"]]);

  const address = await startPlay(t, [map], cwd, [path.join(cwd, "node_modules/.bin/surefoot")]);
  const module = await fetch(`${address}playground.wasm`);
  assert.ok(WebAssembly.validate(await module.arrayBuffer()));
});
