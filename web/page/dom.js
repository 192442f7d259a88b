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

/** The game has the focus when this has, or the text field in it. */
export const stage = part("stage", HTMLElement);

/** @param {FocusEvent} loss */
export function staysInGame({ relatedTarget }) {
  return relatedTarget instanceof Node && stage.contains(relatedTarget);
}
