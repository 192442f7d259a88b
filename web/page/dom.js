// The parts of `index.html`.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function part(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * @param {string} id A button's.
 * @param {() => void} act
 */
export function onClick(id, act) {
  part(id, HTMLButtonElement).addEventListener("click", act);
}

/** The game has the focus when this has, or the text field in it. */
export const stage = part("stage", HTMLElement);

/** @param {FocusEvent} loss */
export function staysInGame({ relatedTarget }) {
  return relatedTarget instanceof Node && stage.contains(relatedTarget);
}
