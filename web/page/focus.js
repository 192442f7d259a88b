// Tells the game when the player has gone to another window, tab or part of the page.

import { part, stage, staysInGame } from "./dom.js";

/** @param {Send} send */
export function followFocus(send) {
  /** @type {boolean | undefined} */
  let wasHeld;
  function look() {
    const held = document.hasFocus() && !document.hidden && stage.contains(document.activeElement);
    part("unfocused", HTMLElement).hidden = held || document.querySelector("dialog[open]") !== null;
    if (held !== wasHeld) send({ type: "focus", held });
    wasHeld = held;
  }
  addEventListener("focus", look, true);
  addEventListener("blur", (event) => staysInGame(event) || look(), true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send({ type: "hidden" });
    look();
  });
  stage.addEventListener("pointerdown", () => stage.contains(document.activeElement) || stage.focus());
  look();
}
