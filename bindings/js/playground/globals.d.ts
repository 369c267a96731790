// scripts/build.js supplies both of these.

/** The size of playground.wasm. */
declare const MODULE_BYTES: number;

/** The JavaScript that Emscripten writes for playground.wasm. */
declare module "playground-module" {
  export default function create(settings: object): Promise<unknown>;
}
