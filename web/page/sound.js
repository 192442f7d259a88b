// Starts the sound on the first press, as browsers demand, and passes on what the game wants heard.

import { IMPORTS, Mixer, SAMPLE_RATE } from "./mixer.js";

/** The samples mixed at a time on the page's own thread, where they must outlast a slow frame. */
const PAGE_BLOCK = 2048;
const NO_SOUND = "This browser gives no sound. The game plays in silence.";

export class Sound {
  #module;
  #send;
  /** @type {AudioContext | undefined} */
  #context;
  #hasStarted = false;
  /** @type {((sounds: Sounds) => void) | undefined} */
  #tell;
  #lastMusic = "";

  /**
   * @param {WebAssembly.Module} module
   * @param {Send} send
   */
  constructor(module, send) {
    this.#module = module;
    this.#send = send;
    // A touch counts as a press only when it ends.
    for (const type of ["keydown", "mousedown", "pointerup"]) addEventListener(type, () => this.start());
  }

  /** Not every press is allowed to start it, and a phone call stops it, so each press tries. */
  start() {
    if (!this.#hasStarted) this.#open().catch(() => this.#giveUp());
    this.#hasStarted = true;
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  stop() {
    this.#context?.close();
    [this.#context, this.#hasStarted] = [undefined, true];
  }

  /** @param {Sounds} sounds */
  follow({ music, cues }) {
    if (!this.#tell || this.#context?.state !== "running") return;
    if (cues.length > 0 || music.join() !== this.#lastMusic) this.#tell({ music, cues });
    this.#lastMusic = music.join();
  }

  #giveUp() {
    this.stop();
    this.#send({ type: "notice", text: NO_SOUND });
  }

  async #open() {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    this.#context = context;
    // A page that is served without HTTPS has no worklets.
    this.#tell = await this.#mixInWorklet(context).catch(() => this.#mixInPage(context));
  }

  /** @param {AudioContext} context */
  async #mixInWorklet(context) {
    await context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module: this.#module } };
    const node = new AudioWorkletNode(context, "mixer", options);
    node.onprocessorerror = () => this.#giveUp();
    node.connect(context.destination);
    return (/** @type {Sounds} */ sounds) => node.port.postMessage(sounds);
  }

  /** @param {AudioContext} context */
  async #mixInPage(context) {
    const mixer = new Mixer(await WebAssembly.instantiate(this.#module, IMPORTS));
    const node = context.createScriptProcessor(PAGE_BLOCK, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) => mixer.fill([0, 1].map((side) => outputBuffer.getChannelData(side)));
    node.connect(context.destination);
    return (/** @type {Sounds} */ sounds) => mixer.follow(sounds);
  }
}
