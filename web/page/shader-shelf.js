// The user's shaders, in local storage. One is kept from its first edit on, under a name that is
// free, so that opening a lesson, a link or a file never replaces any work.

import * as storage from "./storage.js";

const [FOLDER, LAST] = ["shaders/", "last-shader"];

export function names() {
  return storage.keys().flatMap((key) => (key.startsWith(FOLDER) ? [key.slice(FOLDER.length)] : [])).sort();
}

/**
 * @param {string | null} name Without it, the one that was edited last.
 * @returns {Shader | undefined}
 */
export function take(name = storage.read(LAST)) {
  const text = storage.read(FOLDER + name);
  return name === null || text === null ? undefined : { name, text, kept: text };
}

/**
 * Gives why it failed, if it did.
 * @param {Shader} shader
 */
export function keep(shader) {
  // If another tab has changed it meanwhile, both versions stay.
  const isTaken = () => ![null, shader.kept].includes(storage.read(FOLDER + shader.name));
  for (let number = 2; isTaken(); number++) {
    shader.name = shader.name.replace(/(-\d+)?(?=\.\w+$)/, `-${number}`);
    shader.kept = undefined;
  }
  const failure = storage.write(FOLDER + shader.name, shader.text);
  if (failure) return failure;
  shader.kept = shader.text;
  storage.write(LAST, shader.name);
  return null;
}

/** @param {Shader} shader */
export function remove(shader) {
  storage.remove(FOLDER + shader.name);
  shader.kept = undefined;
}
