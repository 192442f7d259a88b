// Gives the game its keys, and leaves the browser every shortcut that the editor does not use.

import { stage, staysInGame } from "./dom.js";

const BROWSERS = /^(F11|F12|Browser.*|Media.*|AudioVolume.*|PrintScreen)$/;
/** The game has these only while its X-ray is open. */
const SHARED = /^(F3|F5|F6|F7|Tab)$/;
const MODIFIERS = /^(Alt|Control|Shift)$/;
/** With Ctrl or Command. V is left to the browser, which then hands over the clipboard. */
const EDITORS = /^[ACEOSXYZ]$/;
/** What a key means if it types, or helps to. */
const TYPES = /^(.|Dead|Compose)$/u;
/** The `keyCode` of a press that an input method has taken. */
const COMPOSING = 229;

export class Keys {
  /** @type {Pick<GameReport, "screen" | "xray" | "editing" | "typing">} */
  game = { screen: "", xray: false, editing: false, typing: false };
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
      this.#tellModifiers(event);
      this.#release(event.code);
    });
    stage.addEventListener("focusout", (event) => staysInGame(event) || this.#releaseAll());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { code } = event;
    if (event.isComposing || event.keyCode === COMPOSING) return;
    this.#tellModifiers(event);
    if (this.#takeShortcut(event) || this.#isBrowsers(event)) return;
    if (!MODIFIERS.test(event.key) && !(this.game.typing && TYPES.test(event.key))) event.preventDefault();
    if (event.repeat) return;
    // A shifted character is not what is printed on the key.
    const key = event.shiftKey && event.key.length === 1 ? "" : event.key;
    this.#held.set(code, key);
    this.#send({ type: "key", code, key, down: true });
  }

  /** @param {KeyboardEvent} event */
  #tellModifiers(event) {
    const modifiers = { shift: event.shiftKey, command: isCommand(event) };
    if (this.game.screen === "Editor") this.#send({ type: "gesture", gesture: { modifiers } });
  }

  /** @param {KeyboardEvent} event */
  #takeShortcut(event) {
    const shortcut = letter(event);
    if (!this.game.editing || !isCommand(event) || !EDITORS.test(shortcut)) return false;
    if (event.shiftKey && shortcut !== "Z") return false;
    event.preventDefault();
    if (!event.repeat || "ZY".includes(shortcut)) this.#send({ type: "gesture", gesture: { shortcut } });
    return true;
  }

  /** @param {KeyboardEvent} event */
  #isBrowsers({ code, key, ctrlKey, metaKey, altKey, shiftKey }) {
    if (MODIFIERS.test(key)) return false;
    if (ctrlKey || metaKey || (altKey && key !== "Enter")) return true;
    // Shift+Tab is the way from the editor to the page's buttons.
    if (code === "Tab" && this.game.editing) return shiftKey && this.game.screen === "Editor";
    return BROWSERS.test(code) || (SHARED.test(code) && !this.game.xray);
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

/**
 * Windows reports AltGr as Ctrl with Alt, and that types a character.
 * @param {KeyboardEvent} event
 */
function isCommand({ ctrlKey, metaKey, altKey }) {
  return (ctrlKey || metaKey) && !altKey;
}

/**
 * The Latin letter that a key means. In another script, that is the one in its place.
 * @param {KeyboardEvent} event
 */
function letter({ key, code }) {
  return /^\p{ASCII}+$/u.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
}
