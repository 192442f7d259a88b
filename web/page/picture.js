// Shows frames. All sizes are in the screen's own pixels, so no zoom makes the game's pixels uneven.

import { part, stage } from "./dom.js";
import { ShaderPass } from "./shader.js";

const NO_SHADERS = "Shaders need WebGPU, which this browser does not offer. The pixels stay crisp.";
/** The width and the height that the page's buttons need in their corner, in CSS pixels. */
const TOOLS = [260, 38];

export class Picture {
  #send;
  #sourceOf;
  #plain = part("frame", HTMLCanvasElement);
  #context = /** @type {CanvasRenderingContext2D} */ (this.#plain.getContext("2d", { alpha: false }));
  /** It lies over the plain one while a shader is at work. */
  #shaded = part("shaded", HTMLCanvasElement);
  #frame = new ImageData(this.#plain.width, this.#plain.height);
  #shader = "crisp";
  /** @type {ShaderPass | undefined} */
  #pass;
  #room = stage.getBoundingClientRect();
  /** All that the canvases' places were last worked out from. */
  #placedFor = "";

  /**
   * @param {Send} send
   * @param {(shader: string) => string} sourceOf
   */
  constructor(send, sourceOf) {
    this.#send = send;
    this.#sourceOf = sourceOf;
    new ResizeObserver(() => (this.#room = stage.getBoundingClientRect())).observe(stage);
    // A paused game draws nothing anew.
    this.#plain.addEventListener("contextrestored", () => this.#show());
  }

  /**
   * @param {DisplayOptions} display
   * @param {boolean} isHandheld
   * @param {Pixels} [pixels]
   */
  follow({ scaling, shader }, isHandheld, pixels) {
    if (pixels) this.#frame.data.set(pixels);
    if (shader !== this.#shader) this.#choose(shader);
    const facts = [this.#room.width, this.#room.height, devicePixelRatio, scaling, isHandheld].join();
    const hasMoved = facts !== this.#placedFor;
    this.#placedFor = facts;
    if (hasMoved) this.#place(scaling, isHandheld);
    if (hasMoved || pixels) this.#show();
  }

  #show() {
    this.#context.putImageData(this.#frame, 0, 0);
    this.#pass?.draw(this.#frame);
  }

  /**
   * @param {DisplayOptions["scaling"]} scaling
   * @param {boolean} isHandheld
   */
  #place(scaling, isHandheld) {
    const { width, height } = this.#frame;
    const across = Math.round(this.#room.width * devicePixelRatio);
    const down = Math.round(this.#room.height * devicePixelRatio);
    const fit = Math.min(across / width, down / height);
    // On a phone a whole multiple can be tiny, and its pixels are too fine to look uneven.
    const isWhole = scaling === "whole" && Math.floor(fit) >= (isHandheld ? devicePixelRatio : 1);
    const scale = isWhole ? Math.floor(fit) : fit;
    this.#shaded.width = Math.max(1, Math.round(width * scale));
    this.#shaded.height = Math.max(1, Math.round(height * scale));
    const margins = [across - this.#shaded.width, down - this.#shaded.height].map((both) => both / 2 / devicePixelRatio);
    document.body.classList.toggle("tight", margins.every((margin, axis) => margin < TOOLS[axis]));
    const css = (/** @type {number} */ pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    for (const canvas of [this.#plain, this.#shaded]) {
      canvas.classList.toggle("shrunk", scale < 1);
      canvas.style.width = css(this.#shaded.width);
      canvas.style.height = css(this.#shaded.height);
      canvas.style.left = css((across - this.#shaded.width) / 2);
      canvas.style.top = css((down - this.#shaded.height) / 2);
    }
  }

  /** @param {string} shader */
  async #choose(shader) {
    this.#shader = shader;
    this.#use(undefined);
    if (shader === "crisp") return;
    try {
      const pass = await ShaderPass.open(this.#shaded, this.#frame, () => this.#sourceOf(shader));
      if (this.#shader !== shader) return pass.close();
      this.#use(pass);
      this.#show();
      await pass.lost;
      if (this.#pass === pass) this.#use(undefined);
    } catch {
      this.#send({ type: "notice", text: NO_SHADERS });
    }
  }

  /** @param {ShaderPass | undefined} pass */
  #use(pass) {
    this.#pass?.close();
    this.#pass = pass;
    this.#shaded.hidden = !pass;
    pass?.attach();
  }
}
