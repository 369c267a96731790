// The recordings that every native build must play alike give the same hashes here.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { ErrorCode, EventType, init, Recording, Replay } from "surefoot";

import { exampleMoves } from "./example-moves.js";
import { refuses } from "./rooms.js";
import { root } from "./support.js";

await init();

const folder = path.join(root, "tests/portability/pinned");
const pins = fs.readFileSync(path.join(folder, "hashes.txt"), "utf8").trim().split("\n");
const read = (file) => fs.readFileSync(path.join(folder, file));

/** The same as `playback_digest` in tests/portability/digest.cpp. */
function playbackDigest(recording) {
  let digest = 1n;
  const word = (value) => {
    digest = BigInt.asUintN(64, (digest ^ BigInt(value)) * 0x9e3779b97f4a7c15n);
    digest ^= digest >> 32n;
  };
  const replay = new Replay(recording);
  const { game } = replay;
  while (!replay.done) {
    replay.step();
    assert.equal(replay.divergence, undefined);
    word(game.hash());
    for (const { character, type, detail, tag, value, collider, other } of game.events) {
      if (character >= game.playerCount) continue;
      // C++ numbers a zone's kind, and the library gives it as a bit.
      const ofZone = type === EventType.EnterZone || type === EventType.LeaveZone;
      const [bits] = new BigUint64Array(Float64Array.of(value).buffer);
      const indexes = [collider, other].map((each) => each % 2 ** 21);
      [type, ofZone ? Math.log2(detail) : detail, tag, bits, ...indexes].forEach(word);
    }
  }
  game.save().forEach(word);
  return digest;
}

test("the pinned recordings give their hashes, with the example moves in JavaScript", () => {
  const played = pins.map((line) => line.split(" ")).filter(([file]) => file !== "duo.sfrec");
  assert.ok(played.length > 50);
  for (const [file, playback] of played) {
    const recording = Recording.load(read(file), { abilities: exampleMoves });
    assert.equal(playbackDigest(recording), BigInt(`0x${playback}`), file);
  }
});

test("a recording whose move is not given is refused by that move's name", () => {
  refuses(() => Recording.load(read("duo.sfrec")), /"zipline"/, ErrorCode.NotFound);
});
