// Prints how many bytes each kind of step leaves on the heap. costs.test.js gives it the options
// that keep the garbage collector from running meanwhile.
import v8 from "node:v8";

import * as sf from "surefoot";

import { flatLevel, floorY, room, slab } from "./rooms.js";

await sf.init();

const { Buttons } = sf;
const inputAt = (step) =>
  (step & 32 ? Buttons.Left : Buttons.Right) | (step & 16 ? Buttons.Jump : 0);
const total = new Float64Array(1);

function readAll({ state, events }) {
  total[0] += state.position.x + state.velocity.y + state.ground;
  for (let i = 0; i < events.length; i++) total[0] += events.get(i).value;
}

const hit = new sf.Hit();
const ability = {
  name: "probe",
  memorySize: 1,
  before(context) {
    context.memory[0] = context.cast(0, 8.5, 0, 0, hit) ? hit.fraction : context.velocity.y;
    context.velocity.y += context.getSetting("fall.gravity") * 1e-4;
  },
};

const scenes = {
  character() {
    const { world } = room();
    const platform = world.addPiece({ ...slab(0, 0, 8, 8), path: { waypoints: [] } });
    const hero = new sf.Character(world, "nimble", 0, floorY);
    const clock = new sf.Clock();
    return (step) => {
      clock.advance(1 / 60, inputAt(step));
      world.movePlatform(platform, (step & 63) * 0.3, 0);
      world.step();
      hero.step(clock.takeInput());
      readAll(hero);
    };
  },
  crowd() {
    const crowd = new sf.Crowd(room().world);
    const [inputs, pose] = [new Uint32Array(2), new sf.CharacterPose()];
    for (const x of [0, 9]) crowd.add(new sf.Character(crowd.world, "nimble", x, floorY));
    return (step) => {
      inputs[0] = inputs[1] = inputAt(step);
      crowd.step(inputs);
      total[0] += crowd.x(0) + crowd.pose(1, pose).velocity.y + crowd.events.length;
    };
  },
  gameWithAbilityAndLogic() {
    const refill = sf.Command.refill();
    const step = (context) => {
      context.memory[0] = context.game.player.position.x;
      context.apply(refill);
    };
    const players = [new sf.Moveset("nimble", ability)];
    const logic = { name: "probe", memorySize: 1, step };
    const game = new sf.Game({ levels: [flatLevel()], players, logic });
    return (step) => {
      game.step(inputAt(step));
      readAll(game.player);
    };
  },
  mover() {
    const { world } = room();
    const mover = new sf.Mover({ position: { x: 0, y: floorY }, size: { x: 8, y: 8 } });
    return (step) => {
      mover.velocity.x = step & 32 ? 30.5 : -30.5;
      mover.moveAndSlide(world);
    };
  },
  // This shows that the probe can see garbage.
  wasteful() {
    const { world } = room();
    return () => (globalThis.kept = world.castRay(0, 0, 0, 200));
  },
};

const steps = 20_000;
const bytes = {};
for (const [name, make] of Object.entries(scenes)) {
  const step = make();
  const rounds = Array.from({ length: 4 }, () => {
    globalThis.gc({ type: "minor" });
    const before = v8.getHeapStatistics().used_heap_size;
    for (let i = 0; i < steps; i++) step(i);
    return v8.getHeapStatistics().used_heap_size - before;
  });
  // The first rounds run before the engine has optimised the code.
  bytes[name] = Math.floor(rounds.at(-1) / steps);
}
console.log(JSON.stringify(bytes));
