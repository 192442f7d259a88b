// An instance of the game's module that only makes sound, so that a slow frame cannot break it up.

/** The rate at which the game makes samples. The browser converts it to the device's. */
export const SAMPLE_RATE = 48_000;

/** Mixing asks nothing of the page. */
export const IMPORTS = { page: { page_ask: () => 0, page_answer() {}, page_milliseconds: () => 0 } };

export class Mixer {
  #exports;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = /** @type {Exports} */ (instance.exports);
    // The first call sets the mixer up.
    this.#exports.mixer_mix(0);
  }

  /** @param {Sounds} sounds */
  follow({ music, cues }) {
    this.#exports.mixer_follow(...music);
    for (const cue of cues) this.#exports.mixer_cue(...cue);
  }

  /** @param {Float32Array[]} channels */
  fill([left, right]) {
    const at = this.#exports.mixer_mix(left.length) >>> 0;
    const pairs = new Float32Array(this.#exports.memory.buffer, at, 2 * left.length);
    for (let index = 0; index < left.length; index++) {
      left[index] = pairs[2 * index];
      right[index] = pairs[2 * index + 1];
    }
  }
}
