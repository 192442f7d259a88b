// Typed text. A browser joins dead keys and runs an input method only in a text field, so one has the
// focus while the game awaits text. It shows only while a word is being composed in it.

import { part, stage } from "./dom.js";

/** A dead key's accent is none of these. */
const LETTER = /[\p{Ll}\p{Lu}\p{Lo}]/u;

export class Typing {
  #field = part("typing", HTMLInputElement);

  /** @param {Send} send */
  constructor(send) {
    const handOver = () => {
      const text = this.#field.value.normalize();
      this.#field.value = "";
      for (const typed of text) send({ type: "gesture", gesture: { typed } });
    };
    this.#field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || handOver());
    this.#field.addEventListener("compositionend", handOver);
  }

  /** @param {boolean} isWanted */
  follow(isWanted) {
    this.#field.classList.toggle("shown", LETTER.test(this.#field.value));
    const [from, to] = isWanted ? [stage, this.#field] : [this.#field, stage];
    if (document.activeElement === from) to.focus();
  }
}
