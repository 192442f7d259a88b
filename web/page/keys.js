// Gives the game its keys, and leaves the browser its shortcuts.

import { stage } from "./dom.js";

const BROWSERS = /^(F11|F12|Browser.*|Media.*|AudioVolume.*|PrintScreen)$/;
/** The game has these only while its X-ray is open. */
const SHARED = /^(F3|F5|F6|F7|Tab)$/;
const MODIFIERS = /^(Alt|Control|Shift)$/;

export class Keys {
  isXrayOpen = false;
  #send;
  /**
   * What each key that is down meant when it was pressed, by its place.
   * @type {Map<string, string>}
   */
  #held = new Map();

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    stage.addEventListener("keydown", (event) => this.#press(event));
    stage.addEventListener("keyup", (event) => {
      // macOS tells of no key that comes up while Command is down.
      if (event.key === "Meta") this.#releaseAll();
      this.#release(event.code);
    });
    stage.addEventListener("blur", () => this.#releaseAll());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { code } = event;
    if (this.#isBrowsers(event)) return;
    if (!MODIFIERS.test(event.key)) event.preventDefault();
    if (event.repeat) return;
    // A shifted character is not what is printed on the key.
    const key = event.shiftKey && event.key.length === 1 ? "" : event.key;
    this.#held.set(code, key);
    this.#send({ type: "key", code, key, down: true });
  }

  /** @param {KeyboardEvent} event */
  #isBrowsers({ code, key, ctrlKey, metaKey, altKey }) {
    if (MODIFIERS.test(key)) return false;
    const isShortcut = ctrlKey || metaKey || (altKey && key !== "Enter");
    return isShortcut || BROWSERS.test(code) || (SHARED.test(code) && !this.isXrayOpen);
  }

  /** @param {string} code */
  #release(code) {
    const key = this.#held.get(code);
    if (key !== undefined) this.#send({ type: "key", code, key, down: false });
    this.#held.delete(code);
  }

  #releaseAll() {
    for (const code of this.#held.keys()) this.#release(code);
  }
}
