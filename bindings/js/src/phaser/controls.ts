import Phaser from "phaser";

import { Buttons } from "../generated/enums.js";
import { Input } from "../input.js";
import { invalid, whole } from "../runtime/memory.js";

/** Phaser's names of keys, with the buttons that they hold. */
export type KeyBindings = Readonly<Record<string, Buttons>>;

export const defaultKeys: KeyBindings = {
  LEFT: Buttons.Left,
  RIGHT: Buttons.Right,
  UP: Buttons.Up,
  DOWN: Buttons.Down,
  A: Buttons.Left,
  D: Buttons.Right,
  W: Buttons.Up,
  S: Buttons.Down,
  SPACE: Buttons.Jump,
  Z: Buttons.Jump,
  X: Buttons.Dash,
  SHIFT: Buttons.Run,
  C: Buttons.Slide,
  V: Buttons.Grab,
};

/** By the places of the buttons in the browser's standard layout. */
const padButtons = [
  { place: 0, button: Buttons.Jump },
  { place: 1, button: Buttons.Slide },
  { place: 2, button: Buttons.Dash },
  { place: 4, button: Buttons.Grab },
  { place: 5, button: Buttons.Run },
  { place: 12, button: Buttons.Up },
  { place: 13, button: Buttons.Down },
  { place: 14, button: Buttons.Left },
  { place: 15, button: Buttons.Right },
];

const deadZone = 0.2;

/** Reads a scene's keyboard and one gamepad. */
export class Controls {
  readonly #input = new Input();
  readonly #keys: { key: Phaser.Input.Keyboard.Key; button: Buttons; onDown: () => void }[] = [];
  /** A key may go down and up again between two frames. */
  #taps = Buttons.None;

  constructor(
    private readonly scene: Phaser.Scene,
    bindings: KeyBindings,
    private readonly pad: number,
  ) {
    for (const [name, button] of Object.entries(bindings)) {
      whole(button, `the button of the key "${name}"`);
      if (!Object.hasOwn(Phaser.Input.Keyboard.KeyCodes, name))
        invalid(`Phaser has no key "${name}"`);
    }
    for (const [name, button] of Object.entries(bindings)) {
      // Only the keys that would scroll the page are kept from it, so that text fields still work.
      const scrolls = ["LEFT", "RIGHT", "UP", "DOWN", "SPACE"].includes(name);
      const key = scene.input?.keyboard?.addKey(name, scrolls);
      const onDown = () => void (this.#taps |= button);
      if (key) this.#keys.push({ key: key.on("down", onDown), button, onDown });
    }
  }

  read(): Input {
    const input = this.#input;
    input.held = Buttons.None;
    input.pressed = this.#taps;
    input.stick.x = input.stick.y = 0;
    this.#taps = Buttons.None;
    for (const { key, button } of this.#keys) if (key.isDown) input.held |= button;

    const pad = this.scene.input?.gamepad?.gamepads[this.pad];
    if (pad?.connected) {
      for (const { place, button } of padButtons)
        if (pad.buttons[place]?.pressed) input.held |= button;
      if (pad.leftStick.length() > deadZone) {
        input.stick.x = pad.leftStick.x;
        input.stick.y = -pad.leftStick.y;
      }
    }
    return input;
  }

  destroy(): void {
    for (const { key, onDown } of this.#keys) key.off("down", onDown);
  }
}
