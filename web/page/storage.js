// The saved files, as keys of local storage. Where that is forbidden, even naming it throws.

/** Other games may share the site. */
const PREFIX = "emberdeep/";
/** Only a draft's time matters, so that the newest is offered. It is kept under a key of its own. */
const [DRAFTS, TIMES] = ["drafts/", "times/"];

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function changed(key) {
  return Number(read(TIMES + key)) || null;
}

export function keys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  return failureOf(() => {
    if (key.startsWith(DRAFTS)) localStorage.setItem(PREFIX + TIMES + key, String(Date.now()));
    localStorage.setItem(PREFIX + key, text);
  });
}

/** @param {string} key */
export function remove(key) {
  return failureOf(() => [key, TIMES + key].forEach((key) => localStorage.removeItem(PREFIX + key)));
}

/**
 * Makes a change, and gives why it failed, if it did.
 * @param {() => void} change
 */
function failureOf(change) {
  try {
    change();
    return null;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return `storage for this site is ${isFull ? "full" : "forbidden"}`;
  }
}
