// The moves of examples/abilities, operation for operation, so that their recordings give the same
// bits.
import { Buttons, CharacterAction, Kinds } from "surefoot";

const [grappleButton, meleeButton, shootButton, powerButton] = [0, 1, 2, 3].map(
  (index) => Buttons.User << index,
);
const tags = { hooked: 1, unhooked: 2, slash: 3, pogo: 4, shot: 5, power: 6 };

const lengthOf = ({ x, y }) => Math.sqrt(x * x + y * y);
const chestOf = ({ position, size, down }) => ({
  x: position.x,
  y: position.y - (down * size.y) / 2,
});
const tileOf = (context) => context.getSetting("tile_size");
const gravityOf = (context) => context.getSetting("fall.gravity") || 0;
const countDown = (left, { seconds }) => (left > 1.5 * seconds ? left - seconds : 0);

function rayFromChest(context, dx, dy) {
  const { x, y } = chestOf(context);
  return context.castRay(x, y, dx, dy);
}

/** Its memory is the rope's length and the anchor. */
class Grapple {
  name = "grapple";
  memorySize = 3;
  buttons = grappleButton;

  before(context) {
    const { memory } = context;
    if (context.input.pressed & grappleButton && !context.outranked) this.throwHook(context);
    if (memory[0] === 0) return;
    if (this.mustLetGo(context)) {
      memory[0] = 0;
      context.emit(tags.unhooked);
    } else if (context.grounded) {
      memory[0] = lengthOf(this.toAnchor(context));
    } else {
      context.takeControl = true;
      this.swing(context);
    }
  }

  toAnchor(context) {
    const { x, y } = chestOf(context);
    return { x: context.memory[1] - x, y: context.memory[2] - y };
  }

  throwHook(context) {
    const up = -context.down;
    const aim = context.input.held & Buttons.Up ? [0, up] : [0.6 * context.facing, 0.8 * up];
    const [dx, dy] = aim.map((part) => part * (9 * tileOf(context)));
    const hit = rayFromChest(context, dx, dy);
    if (!hit || hit.velocity.x !== 0 || hit.velocity.y !== 0) return;
    const [from, rope] = [chestOf(context), { x: dx * hit.fraction, y: dy * hit.fraction }];
    context.memory.set([lengthOf(rope), from.x + rope.x, from.y + rope.y]);
    context.refill = true;
    context.emit(tags.hooked, lengthOf(rope));
  }

  mustLetGo(context) {
    const jumpsOff = !context.grounded && context.input.pressed & Buttons.Jump;
    if (!(context.input.held & grappleButton) || jumpsOff || context.outranked) return true;
    const [slack, way] = [tileOf(context), this.toAnchor(context)];
    if (lengthOf(way) > Math.min(context.memory[0], 9 * slack) + slack) return true;
    const hit = rayFromChest(context, way.x * 1.01, way.y * 1.01);
    return !hit || hit.fraction < 0.9;
  }

  swing(context) {
    const { memory, velocity, seconds, input } = context;
    const [tile, way] = [tileOf(context), this.toAnchor(context)];
    const reeled = memory[0] - input.stick.y * 5 * tile * seconds;
    const allowed = Math.min(Math.max(reeled, 1.5 * tile), 9 * tile);
    memory[0] = Math.max(allowed, lengthOf(way) - 5 * tile * seconds);
    velocity.x += input.stick.x * 10 * tile * seconds;
    velocity.y += gravityOf(context) * context.down * seconds;
    const pull = { x: way.x - velocity.x * seconds, y: way.y - velocity.y * seconds };
    const distance = lengthOf(pull);
    if (distance <= memory[0]) return;
    const share = (distance - memory[0]) / distance / seconds;
    velocity.x += pull.x * share;
    velocity.y += pull.y * share;
  }
}

const bladeIsOut = (context) => context.memory[0] > 0.1 + 0.5 / context.getSetting("step_rate");

/** Its memory is the time left of the slash, and whether that goes downward. */
const melee = {
  name: "melee",
  memorySize: 2,
  buttons: meleeButton,
  before(context) {
    const { memory, input } = context;
    memory[0] = countDown(memory[0], context);
    if (memory[0] === 0) memory[1] = 0;
    if (memory[0] === 0 && input.pressed & meleeButton) {
      memory.set([0.2 + 0.1, input.held & Buttons.Down && !context.grounded ? 1 : 0]);
      context.emit(tags.slash);
    }
    if (bladeIsOut(context)) context.veto(CharacterAction.Dash);
  },
  after(context) {
    if (!bladeIsOut(context) || context.memory[1] === 0) return;
    const { position, size, down } = context;
    const half = (1.25 * tileOf(context)) / 2;
    const y = position.y + down * half;
    const blade = {
      min: { x: position.x - size.x, y: y - half },
      max: { x: position.x + size.x, y: y + half },
    };
    if (!context.overlap(blade, Kinds.Hazard)) return;
    const speed = Math.sqrt(2 * gravityOf(context) * 3 * tileOf(context));
    context.velocity.y = -down * speed;
    context.refill = true;
    context.memory[0] = 0.1;
    context.emit(tags.pogo, speed);
  },
};

/** Its memory is the time left to reload, and how far the last shot flew. */
const shoot = {
  name: "shoot",
  memorySize: 2,
  after(context) {
    const { memory, facing } = context;
    memory[0] = countDown(memory[0], context);
    if (memory[0] > 0 || !(context.input.held & shootButton)) return;
    const range = 12 * tileOf(context);
    const distance = (rayFromChest(context, facing * range, 0)?.fraction ?? 1) * range;
    memory.set([0.25, facing * distance]);
    context.emit(tags.shot, distance);
  },
};

const powerUp = {
  name: "power_up",
  before(context) {
    if (context.input.pressed & powerButton && context.modifier < 0) context.emit(tags.power);
  },
};

export const exampleMoves = [new Grapple(), melee, shoot, powerUp];
