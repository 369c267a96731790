// Games, logic, recordings, the checker and bots.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import * as sf from "surefoot";
import { Buttons, Checker, Command, ErrorCode, EventType, Game, MarkerKind } from "surefoot";

import { box, flatLevel, floorY, near, refuses, repeat, room, slab } from "./rooms.js";
import { nativeProgram, packageProgram, run, scratchFolder } from "./support.js";

await sf.init();

function questLevel() {
  const level = flatLevel();
  const key = { kind: MarkerKind.Pickup, name: "key", sets: "open", area: box(40, 144, 8, 16) };
  level.addGrant(level.addMarker(key), "air_jump.count", 3);
  level.addPiece({ ...slab(80, 96, 16, 64), material: { unless: "open" } });
  for (const wall of [slab(-64, 80, 320, 16), slab(-64, 96, 16, 64), slab(240, 96, 16, 64)]) {
    level.addPiece(wall);
  }
  level.addMarker({ kind: MarkerKind.Goal, name: "end", area: box(160, 144, 16, 16) });
  return level;
}

test("a key opens the way to the goal, and the native program verifies the recording", (t) => {
  const level = questLevel();
  assert.deepEqual([...level.markers[0].grants], [["air_jump.count", 3]]);
  const game = new Game({ levels: [level] });
  const recording = game.record();
  const start = game.copy();
  game.step(Buttons.Left);
  game.copyFrom(start);
  recording.rewind(game);
  const [gate] = game.getColliders(sf.Geometry.Shape).slice(1);
  assert.deepEqual([game.getFlag("open"), game.world.isEnabled(gate)], [false, true]);
  while (!game.events.has(EventType.Goal) && game.stepNumber < 200) game.step(Buttons.Right);
  game.apply(Command.forceJump(200));
  game.step();
  assert.deepEqual([game.getFlag("open"), game.world.isEnabled(gate)], [true, false]);
  assert.deepEqual([game.pickups, game.goals], Array(2).fill({ collected: 1, total: 1 }));
  assert.ok(game.getMarkerState(0) & sf.MarkerState.Collected);
  assert.equal(recording.getInput(0).held, Buttons.Right);

  const file = path.join(scratchFolder(t), "run.sfrec");
  fs.writeFileSync(file, recording.save());
  const verified = run(nativeProgram, ["replay", file, "--verify"]);
  assert.equal(verified.status, 0, verified.stderr);
});

test("each program says how to replay a recording that needs the game's own code", (t) => {
  const game = new Game({ levels: [flatLevel()], logic: { name: "score", step() {} } });
  const file = path.join(scratchFolder(t), "run.sfrec");
  fs.writeFileSync(file, game.record().save());
  assert.match(run(nativeProgram, ["replay", file]).stderr, /give its library with --plugin/);
  assert.match(run(packageProgram, ["replay", file]).stderr, /replay it from your own code/);
});

test("a logic drives an enemy and keeps a score, which rolls back and replays", () => {
  const logic = {
    name: "score",
    memorySize: 2,
    step(context) {
      context.drive(1, Buttons.Right);
      if (context.game.player.events.has(EventType.Jump)) context.memory[0]++;
      context.memory[1] = context.game.getCharacter(1).position.x;
      if (context.getInput().held & Buttons.User) context.apply(Command.teleport(-30, floorY));
    },
  };
  const characters = [{ moveset: "nimble", spawn: { x: 20, y: floorY } }];
  const game = new Game({ levels: [flatLevel()], characters, logic });
  const recording = game.record();
  const [copy, bytes, hash] = [game.copy(), game.save(), game.hash()];
  repeat(20, (step) => game.step(step === 19 ? Buttons.User : Buttons.Jump));
  assert.deepEqual(game.getMemory(), [1, game.getCharacter(1).position.x]);
  assert.ok(game.getMemory()[1] > 40);
  assert.equal(game.player.position.x, -30);

  refuses(() => sf.Recording.load(recording.save()), /score/, ErrorCode.NotFound);
  const replay = new sf.Replay(sf.Recording.load(recording.save(), { logic }));
  while (!replay.done) replay.step();
  assert.deepEqual([replay.game.hash(), replay.divergence], [game.hash(), undefined]);
  game.copyFrom(copy);
  assert.equal(game.hash(), hash);
  copy.step(Buttons.Left);
  copy.load(bytes);
  assert.equal(copy.hash(), hash);
});

test("a logic that throws gives its cause, and one with hidden state fails the sync test", () => {
  let hidden = 0;
  const step = (context) => {
    if (context.getInput().held) throw new Error("no lives left");
    context.memory[0] = ++hidden;
  };
  const game = new Game({ levels: [flatLevel()], logic: { name: "lives", memorySize: 1, step } });
  refuses(() => game.step(Buttons.Up), /"lives" failed: no lives left/, ErrorCode.CallbackFailed);
  refuses(() => game.syncStep(), /memory/);
  refuses(() => game.step([0, 0]), /2/);
  assert.equal(game.stepNumber, 2);
});

test("the checker finds the key before the goal, and misses a walled-in pickup", () => {
  const level = questLevel();
  level.addMarker({ kind: MarkerKind.Pickup, name: "buried", area: box(0, 172, 8, 8) });
  const game = new Game({ levels: [level] });
  const report = Checker.check(game, { traps: false, suggestions: false, resolution: 2 });
  const found = Object.fromEntries(report.targets.map(({ name, route }) => [name, route]));
  assert.deepEqual(
    Object.keys(found)
      .filter((name) => found[name])
      .sort(),
    ["end", "key"],
  );
  assert.ok(found.end.getMilestones().some(({ name }) => name === "open"));
  assert.ok(found.end.getPath().at(-1).x > 150);
  const replay = new sf.Replay(found.end.copyRecording());
  while (!replay.done) replay.step();
  assert.deepEqual([replay.game.pickups.collected, replay.game.goals.collected], [1, 1]);
  assert.deepEqual(report.changesSince(report), []);
  assert.ok(report.getReachedArea().length > 0);

  assert.equal(Checker.check(game, { onProgress: () => false }).ending, sf.Ending.Cancelled);
  const onProgress = () => assert.fail("mine");
  const { cause } = refuses(
    () => Checker.check(game, { onProgress }),
    /onProgress/,
    ErrorCode.CallbackFailed,
  );
  assert.equal(cause.message, "mine");
});

test("a pilot jumps onto a ledge", () => {
  const { world } = room();
  world.addPiece(slab(64, floorY - 32, 64, 32));
  const bot = new sf.Character(world, "nimble", 0, floorY);
  const graph = new sf.NavGraph(bot, box(-32, 0, 192, 192));
  assert.ok(graph.connects(world, bot.position, { x: 96, y: floorY - 32 }));
  const pilot = new sf.Pilot(graph);
  pilot.goTo(96, floorY - 32);
  repeat(240, () => {
    const input = pilot.next(bot);
    world.step();
    bot.step(input);
  });
  assert.equal(pilot.status, sf.PilotStatus.Arrived);
  near(bot.position.x, 96, 4);
  assert.equal(bot.position.y, floorY - 32);
});
