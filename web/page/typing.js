// Typed text. A browser joins dead keys and runs an input method only in a text field, so one has the
// focus while the game awaits text. It shows only what is still being composed.

import { part, stage } from "./dom.js";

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
    const [from, to] = isWanted ? [stage, this.#field] : [this.#field, stage];
    if (document.activeElement === from) to.focus();
  }
}
