// Runs the mixer on the browser's thread for sound.

import { IMPORTS, Mixer } from "./mixer.js";

class MixerProcessor extends AudioWorkletProcessor {
  #mixer;

  /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
  constructor({ processorOptions }) {
    super();
    this.#mixer = new Mixer(new WebAssembly.Instance(processorOptions.module, IMPORTS));
    this.port.onmessage = ({ data }) => this.#mixer.follow(data);
  }

  /**
   * @param {unknown} _
   * @param {Float32Array[][]} outputs
   */
  process(_, [output]) {
    this.#mixer.fill(output);
    return true;
  }
}

registerProcessor("mixer", MixerProcessor);
