// The entry point "surefoot/core".
import { callbacks } from "./runtime/callbacks.js";
import { loadModule, type ModuleSource } from "./runtime/module.js";

export * from "./library.js";

/**
 * Loads the small module, for a game that has levels and rules of its own. It has worlds and
 * characters, but no `Level`, `Game`, `Recording`, bots, checker, files of any kind or measuring.
 */
export function init(source?: ModuleSource): Promise<void> {
  return loadModule(source ?? new URL("./core.wasm", import.meta.url), false, callbacks);
}
