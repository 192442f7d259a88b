// Controls on a touch screen. To the game they are one more standard pad.

import { part, stage } from "./dom.js";

/** No browser gives a real pad this number. */
const PAD = 1000;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** How far from the cross's middle a thumb must be, as a share of its width. */
const DEAD_ZONE = 0.1;
/** A way counts where it is at least this share of the thumb's distance, which gives eight ways. */
const LEAST_SHARE = 0.5;

export class Touch {
  #send;
  #controls = part("touch", HTMLElement);
  #cross = part("cross", HTMLElement);
  /**
   * Each finger that is down. One that began on the cross steers wherever it slides.
   * @type {Map<number, { steers: boolean, buttons: number[] }>}
   */
  #fingers = new Map();

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.show(matchMedia("(pointer: coarse)").matches);
    stage.addEventListener("keydown", () => this.show(false));
    stage.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "touch") this.show(true);
      if (!this.isShown) return;
      stage.setPointerCapture(event.pointerId);
      const steers = event.target instanceof Node && this.#cross.contains(event.target);
      this.#fingers.set(event.pointerId, { steers, buttons: [] });
      this.#move(event);
    });
    stage.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      stage.addEventListener(type, (event) => this.#fingers.delete(event.pointerId) && this.#tell());
    }
    // A long press would open the browser's menu.
    stage.addEventListener("contextmenu", (event) => this.isShown && event.preventDefault());
  }

  get isShown() {
    return !this.#controls.hidden;
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.#controls.hidden = !isShown;
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX, clientY }) {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    finger.buttons = finger.steers ? this.#ways(clientX, clientY) : buttonsAt(clientX, clientY);
    this.#tell();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #ways(x, y) {
    const { left, top, width } = this.#cross.getBoundingClientRect();
    const [across, down] = [(x - left) / width - 0.5, (y - top) / width - 0.5];
    const least = Math.max(DEAD_ZONE, LEAST_SHARE * Math.hypot(across, down));
    return [
      ...(Math.abs(across) >= least ? [across < 0 ? LEFT : RIGHT] : []),
      ...(Math.abs(down) >= least ? [down < 0 ? UP : DOWN] : []),
    ];
  }

  #tell() {
    const held = [...this.#fingers.values()].flatMap(({ buttons }) => buttons);
    for (const button of this.#controls.querySelectorAll("span")) {
      const index = Number(button.dataset.button);
      const down = held.includes(index);
      if (down === button.classList.contains("down")) continue;
      button.classList.toggle("down", down);
      this.#send({ type: "button", pad: PAD, index, standard: true, down });
    }
  }
}

/**
 * @param {number} x
 * @param {number} y
 */
function buttonsAt(x, y) {
  const index = document.elementFromPoint(x, y)?.closest("span")?.dataset.button;
  return index ? [Number(index)] : [];
}
