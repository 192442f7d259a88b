// Tells the game when the player has gone to another window, tab or part of the page.

import { part, stage } from "./dom.js";

/** @param {Send} send */
export function followFocus(send) {
  /** @type {boolean | undefined} */
  let wasHeld;
  function look() {
    const held = document.hasFocus() && !document.hidden && document.activeElement === stage;
    part("unfocused", HTMLElement).hidden = held || part("files", HTMLDialogElement).open;
    if (held !== wasHeld) send({ type: "focus", held });
    wasHeld = held;
  }
  for (const type of ["focus", "blur"]) addEventListener(type, look, true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send({ type: "hidden" });
    look();
  });
  stage.addEventListener("pointerdown", () => stage.focus());
  look();
}
