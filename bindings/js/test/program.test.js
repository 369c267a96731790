// The package's program must print, write and return what the native one does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { fromProgramPath, toProgramPath } from "../dist/cli/windows-paths.js";
import { nativeProgram, packageProgram, root, run, scratchFolder, writeGame } from "./support.js";

/** Only the time that a search took may differ. */
function withoutTimes({ status, stdout, stderr }) {
  const untimed = (text) => text.replace(/("seconds": |in )[\d.e-]+( s\b|,?$)/gm, "$1TIME$2");
  return { status, stdout: untimed(stdout), stderr: untimed(stderr) };
}

function assertSame(args, status, options) {
  const native = withoutTimes(run(nativeProgram, args, options));
  assert.equal(native.status, status, native.stderr);
  assert.deepEqual(withoutTimes(run(packageProgram, args, options)), native);
}

const data = "tests/io/data";
const cases = [
  [0, "--version"],
  [0, "check --help"],
  [0, "tuning --preset summit"],
  [0, "measure --preset hopper --json"],
  [0, `inspect ${data}/tiled/yard.tmx --json`],
  [0, `inspect ${data}/tiled/cellar.tmx`],
  [0, `inspect ${data}/tiled/farm.world`],
  [0, `inspect ${data}/ldtk/keep.ldtk --json`],
  [0, `inspect ${data}/cases/gltf/spawn_room.gltf`],
  [0, "simulate levels/grove.level.json --inputs levels/grove.inputs"],
  [0, "replay tests/portability/pinned/seed-1.sfrec --verify --json"],
  [2, "check missing.tmx"],
  [2, "inspect README.md"],
  [2, "inspect levels"],
  [2, "measure --preset nimbel"],
  [2, "simulate --no-such-option"],
];
for (const [status, line] of cases) {
  test(`surefoot ${line}`, () => assertSame(line.split(" "), status));
}

test("check and compare give the same verdicts, and --threads is accepted", (t) => {
  const { maps: cwd } = writeGame(scratchFolder(t));
  fs.writeFileSync(
    path.join(cwd, "weak.json"),
    '{"extends": "nimble", "run": {"speed": 0}, "dash": {"speed": 0}}',
  );
  assertSame(["check", "cave.tmx", "--json", "--threads", "2"], 0, { cwd });
  assertSame(["check", "cave.tmx", "--tuning", "weak.json"], 1, { cwd });
  assertSame(["compare", "cave.tmx", "nimble", "weak.json"], 1, { cwd });
});

test("the files that it writes are the same, through a linked folder and with a piped script", (t) => {
  const cwd = scratchFolder(t);
  fs.symlinkSync(writeGame(cwd).maps, path.join(cwd, "linked"));
  const written = [nativeProgram, packageProgram].map((program, index) => {
    const [picture, recording] = [`out ${index}/map.png`, `out ${index}/run.sfrec`];
    const inspect = run(program, ["inspect", "linked/cave.tmx", "--picture", picture], { cwd });
    assert.equal(inspect.status, 0, inspect.stderr);
    const piped = ["sh", "-c", 'echo "40 right+jump" | "$@"', "sh", ...program];
    const args = ["simulate", "linked/cave.tmx", "--inputs", "/dev/stdin", "--record", recording];
    const simulate = run(piped, args, { cwd });
    assert.equal(simulate.status, 0, simulate.stderr);
    return [picture, recording].map((file) => fs.readFileSync(path.join(cwd, file), "base64"));
  });
  assert.deepEqual(written[1], written[0]);
});

test("what needs the native program says so", () => {
  for (const line of ["measure --preset explorer", "check levels/grove.level.json --plugin dev"]) {
    const { status, stderr } = run(packageProgram, line.split(" "));
    assert.match(stderr, /needs the native program/);
    assert.equal(status, 2);
  }
});

test("every pinned recording verifies", async () => {
  const { runProgram } = await import("../dist/cli/program.js");
  const folder = path.join(root, "tests/portability/pinned");
  // The two-player example has logic of its own, which only its plugin holds.
  const files = fs.readdirSync(folder).filter((name) => /(?<!^duo)\.sfrec$/.test(name));
  assert.ok(files.length > 40);
  for (const name of files) {
    const { exitCode } = await runProgram(["replay", "--verify", path.join(folder, name)], true);
    assert.equal(exitCode, 0, name);
  }
});

test("Windows paths reach the module and come back", () => {
  assert.equal(toProgramPath("C:\\games\\cave.tmx"), "/C:/games/cave.tmx");
  assert.equal(fromProgramPath("/C:/games/cave.tmx"), "C:/games/cave.tmx");
  assert.equal(fromProgramPath("\\C:\\games\\..\\a.png"), "C:/games/../a.png");
  assert.equal(fromProgramPath("/C:/games/d:/art/a.png"), "d:/art/a.png");
  assert.equal(fromProgramPath("/C:"), "C:/");
  assert.equal(fromProgramPath("//server/share/a.png"), "//server/share/a.png");
});
