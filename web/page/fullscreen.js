// Keeps the game's Fullscreen option and the browser in step. Either can change it.

import { part } from "./dom.js";

const REFUSAL = "The browser did not allow fullscreen. Try its own menu, or F11.";

export class Fullscreen {
  #send;
  #isWanted = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const button = part("fullscreen", HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => send({ type: "fullscreen", on: !this.#isWanted }));
    document.addEventListener("fullscreenchange", () => {
      const on = document.fullscreenElement !== null;
      // Most browsers take Esc to leave, and whoever pressed it wanted a pause.
      if (!on && this.#isWanted) send({ type: "hidden" });
      this.#isWanted = on;
      send({ type: "fullscreen", on });
    });
  }

  /** @param {boolean} isWanted */
  follow(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    if (isWanted) {
      enter().catch(() => {
        this.#send({ type: "fullscreen", on: false });
        this.#send({ type: "notice", text: REFUSAL });
      });
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  }
}

async function enter() {
  await document.documentElement.requestFullscreen();
  // Where this is offered, Esc stays the game's, and holding it leaves.
  navigator.keyboard?.lock(["Escape"]).catch(() => {});
}
