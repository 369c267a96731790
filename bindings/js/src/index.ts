// The entry point "surefoot".
import { callbacks } from "./runtime/callbacks.js";
import { loadModule, type ModuleSource } from "./runtime/module.js";

export * from "./library.js";

/** Loads the whole library. Wait for it before any other call. Later calls do nothing. */
export function init(source?: ModuleSource): Promise<void> {
  return loadModule(source ?? new URL("./surefoot.wasm", import.meta.url), true, callbacks);
}
