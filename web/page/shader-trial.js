// naga panics on a few kinds of mistake, and a panic ends an instance of the module. So each text is
// first compiled by a spare instance, and the game gets only those that it survives.

import { IMPORTS } from "./mixer.js";

export class Trial {
  #module;
  /** @type {Exports | undefined} */
  #spare;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Uint8Array} source
   * @param {boolean} isWgsl
   */
  async survives(source, isWgsl) {
    const spare = this.#spare ?? /** @type {Exports} */ ((await WebAssembly.instantiate(this.#module, IMPORTS)).exports);
    this.#spare = undefined;
    try {
      const inbox = spare.shell_inbox(source.length) >>> 0;
      new Uint8Array(spare.memory.buffer, inbox).set(source);
      spare.shader_try(isWgsl);
      this.#spare = spare;
      return true;
    } catch {
      return false;
    }
  }
}
