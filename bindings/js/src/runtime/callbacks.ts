// The module calls back with a number, which names one of the objects that it was lent.
import { ErrorCode } from "../generated/enums.js";
import { enterCallback, keepThrown, leaveCallback } from "./calls.js";
import { colliderFrom } from "./memory.js";

/** Each method takes addresses in the module's memory, and returns a status or nothing. */
export interface Callee {
  before?(context: number): void;
  after?(context: number): void;
  climbable?(wall: number, answer: number): void;
  logic?(context: number): void;
  readFile?(path: number, bytes: number, size: number): ErrorCode;
  listFolder?(path: number, bytes: number, size: number): ErrorCode;
  progress?(now: number): ErrorCode;
  visitShape?(collider: number, shape: number): void;
}

const lent = new Map<number, Callee>();
let lastNumber = 0;

/** Keeps the callee until `release` is called with the number that this returns. */
export function lend(callee: Callee): number {
  lent.set(++lastNumber, callee);
  return lastNumber;
}

export function release(user: number): void {
  lent.delete(user);
}

export function whileLent<T>(callee: Callee, use: (user: number) => T): T {
  const user = lend(callee);
  try {
    return use(user);
  } finally {
    release(user);
  }
}

function guarded(call: (callee: Callee, a: number, b: number, c: number) => ErrorCode | void) {
  return (user: number, a: number, b: number, c: number): ErrorCode => {
    enterCallback();
    try {
      return call(lent.get(user)!, a, b, c) ?? ErrorCode.Ok;
    } catch (cause) {
      return keepThrown(cause);
    } finally {
      leaveCallback();
    }
  };
}

const visitShape = guarded((callee, collider, shape) => callee.visitShape!(collider, shape));

/** What the module imports. */
export const callbacks = {
  before: guarded((callee, context) => callee.before!(context)),
  after: guarded((callee, context) => callee.after!(context)),
  climbable: guarded((callee, wall, answer) => callee.climbable!(wall, answer)),
  logic: guarded((callee, context) => callee.logic!(context)),
  release,
  readFile: guarded((callee, path, bytes, size) => callee.readFile!(path, bytes, size)),
  listFolder: guarded((callee, path, bytes, size) => callee.listFolder!(path, bytes, size)),
  progress: guarded((callee, now) => callee.progress!(now)),
  visitShape: (user: number, collider: bigint, shape: number) =>
    visitShape(user, colliderFrom(collider), shape, 0),
};
