// Links to the page, such as index.html#room=climber&set=jump.height%3D4. A browser sends no server
// what comes after the "#".
import type { Options } from "./module.js";
import { type Storage, userFolder } from "./storage.js";

/** Each stands for the option of `surefoot play` that has its name. */
const plainKeys = ["room", "preset", "set", "ability", "body", "panel"];
const longestTuning = 65536;

export function linkTo(room: string, tuning: string): string {
  const keys = new URLSearchParams(room === "" ? {} : { room });
  keys.set("tuning", JSON.stringify(JSON.parse(tuning)));
  return `${location.href.split("#")[0]}#${keys.toString()}`;
}

/** A name that differs with the text, so that one link's tuning never replaces another's. */
function tuningFileFor(contents: Uint8Array): string {
  const hash = contents.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
  return `${userFolder}/link-${hash.toString(16)}.tuning.json`;
}

/** The options that a link's keys stand for. The text of its `tuning` is saved as a file. */
export function optionsOfLink(keys: URLSearchParams, storage: Storage): Options {
  return [...keys].map(([key, value]): [string, string] => {
    if (plainKeys.includes(key)) return [`--${key}`, value];
    if (key !== "tuning") {
      throw new Error(`unknown key "${key}"; choose among ${plainKeys.join(", ")}, tuning`);
    }
    if (value.length > longestTuning) throw new Error("its tuning is over the limit of 64 KB");
    const contents = new TextEncoder().encode(value);
    const file = tuningFileFor(contents);
    storage.save(file, contents);
    return ["--tuning", file];
  });
}
