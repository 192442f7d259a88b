// The mouse, a pen and fingers, which only the editor has a use for. To the game all are one mouse.

import { part, stage } from "./dom.js";

/** In the order of their bits in an event's `buttons`. */
const BUTTONS = /** @type {const} */ (["left", "right", "middle"]);
/** What a notch of the wheel scrolls in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** How many of the frame's pixels the editor scrolls for a notch. */
const NOTCH_IN_FRAME = 48;
/** A finger that has moved less than this, in the frame's pixels, may still tap or be joined. */
const SLOP = 6;
/** A finger that first rests this long, in milliseconds, is the right button. */
const LONG_PRESS = 450;
/** By what factor two fingers must part or close for a step of zoom. */
const PINCH = 1.6;
/** The editor's own hints name a mouse. */
const ADVICE = "Tap or drag to paint. Rest a finger first to erase. Two fingers scroll and zoom.";

/** @typedef {[x: number, y: number]} Pixel */

export class Pointer {
  isWanted = false;
  #send;
  #frame = part("frame", HTMLCanvasElement);
  /** The bits of the buttons that the game knows to be down. */
  #buttons = 0;
  /** @type {Map<number, Pixel>} */
  #fingers = new Map();
  /**
   * Since when a lone finger has been down, until it is known what it wants.
   * @type {number | undefined}
   */
  #waitingSince;
  /** How far apart two fingers were at the last step of zoom. */
  #span = 0;
  #hasAdvised = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      stage.addEventListener(type, (event) => (event.pointerType === "touch" ? this.#touch(event) : this.#mouse(event)));
    }
    stage.addEventListener("pointerleave", () => this.#tell("pointer-gone"));
    stage.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    // The browser would open its menu, scroll by itself, or on Linux paste with the middle button.
    for (const type of /** @type {const} */ (["contextmenu", "mousedown", "mouseup", "auxclick"])) {
      stage.addEventListener(type, (event) => this.isWanted && event.preventDefault());
    }
  }

  /** @param {Gesture} gesture */
  #tell(gesture) {
    if (this.isWanted) this.#send({ type: "gesture", gesture });
  }

  /**
   * @param {MouseEvent} event
   * @returns {Pixel}
   */
  #pixel({ clientX, clientY }) {
    const { left, top, width } = this.#frame.getBoundingClientRect();
    const scale = this.#frame.width / width;
    return [Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale)];
  }

  /** @param {number} buttons */
  #hold(buttons) {
    const changed = buttons ^ this.#buttons;
    this.#buttons = buttons;
    BUTTONS.forEach((name, bit) => (changed >> bit) & 1 && this.#tell({ mouse: [name, Boolean((buttons >> bit) & 1)] }));
  }

  /**
   * A second button comes as a move, so the bits are compared.
   * @param {PointerEvent} event
   */
  #mouse(event) {
    if (this.isWanted && event.type === "pointerdown") stage.setPointerCapture(event.pointerId);
    if (this.isWanted && event.type !== "pointercancel") this.#tell({ point: this.#pixel(event) });
    // A plain move brings no press: that one began somewhere else.
    this.#hold(event.type === "pointermove" && event.button < 0 ? event.buttons & this.#buttons : event.buttons);
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    if (!this.isWanted) return;
    event.preventDefault();
    this.#tell({ point: this.#pixel(event) });
    // A pinch on a touchpad comes as Ctrl with the wheel, though no key is down.
    this.#turn([event.deltaX / NOTCH[event.deltaMode], event.deltaY / NOTCH[event.deltaMode]], event);
  }

  /**
   * @param {[across: number, down: number]} wheel
   * @param {{ shiftKey?: boolean, ctrlKey?: boolean, metaKey?: boolean }} keys
   */
  #turn(wheel, { shiftKey = false, ctrlKey = false, metaKey = false }) {
    this.#tell({ modifiers: { shift: shiftKey, command: ctrlKey || metaKey } });
    this.#tell({ wheel });
  }

  /** @param {PointerEvent} event */
  #touch(event) {
    const [id, pixel] = [event.pointerId, this.#pixel(event)];
    const before = this.#fingers.get(id);
    if (event.type === "pointerdown" && this.isWanted) {
      if (!this.#hasAdvised) this.#send({ type: "notice", text: ADVICE });
      this.#hasAdvised = true;
      this.#fingers.set(id, pixel);
      this.#hold(0);
      this.#span = 0;
      this.#waitingSince = this.#fingers.size === 1 ? event.timeStamp : undefined;
      if (this.#fingers.size === 1) this.#tell({ point: pixel });
    } else if (before && event.type === "pointermove") {
      if (this.#waitingSince !== undefined && distance(before, pixel) < SLOP) return;
      this.#fingers.set(id, pixel);
      this.#decide(event);
      const other = [...this.#fingers].find(([other]) => other !== id)?.[1];
      if (other) this.#pinch(before, pixel, other);
      else if (this.#buttons) this.#tell({ point: pixel });
    } else if (before) {
      this.#fingers.delete(id);
      if (event.type === "pointerup") this.#decide(event);
      this.#hold(0);
    }
  }

  /** @param {PointerEvent} event */
  #decide({ timeStamp }) {
    if (this.#waitingSince !== undefined) this.#hold(timeStamp - this.#waitingSince < LONG_PRESS ? 1 : 2);
    this.#waitingSince = undefined;
  }

  /**
   * One of two fingers has moved.
   * @param {Pixel} from
   * @param {Pixel} to
   * @param {Pixel} other
   */
  #pinch(from, to, other) {
    this.#turn([(from[0] - to[0]) / 2 / NOTCH_IN_FRAME, (from[1] - to[1]) / 2 / NOTCH_IN_FRAME], {});
    const span = distance(to, other);
    this.#span ||= distance(from, other);
    if (Math.max(span / this.#span, this.#span / span) < PINCH) return;
    this.#turn([0, span > this.#span ? -1 : 1], { ctrlKey: true });
    this.#span = span;
  }
}

/**
 * @param {Pixel} one
 * @param {Pixel} other
 */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
