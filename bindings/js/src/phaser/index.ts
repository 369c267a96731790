// The entry point "surefoot/phaser".
import { SurefootPlugin } from "./plugin.js";

export type { Body, DriveOptions } from "./body.js";
export { defaultKeys, type KeyBindings } from "./controls.js";
export type { Layer, LayerOptions } from "./layer.js";
export type { Platform, PlatformOptions } from "./platform.js";
export type { TileMeaning } from "./tile-parts.js";
export { SurefootPlugin };

/** Put it in a game's `plugins.scene`, and each scene has `this.surefoot`. */
export const surefootPlugin = { key: "Surefoot", plugin: SurefootPlugin, mapping: "surefoot" };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Phaser's types are a namespace.
  namespace Phaser {
    interface Scene {
      surefoot: SurefootPlugin;
    }
  }
}
