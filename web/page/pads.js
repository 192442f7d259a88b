// Tells the game what has changed on each pad, and shakes those that can.

export class Pads {
  #send;
  #onPress;
  /** @type {Map<number, { buttons: boolean[], axes: number[] }>} */
  #known = new Map();

  /**
   * @param {Send} send
   * @param {() => void} onPress
   */
  constructor(send, onPress) {
    this.#send = send;
    this.#onPress = onPress;
  }

  poll() {
    const pads = connected();
    for (const pad of this.#known.keys()) {
      if (pads.some(({ index }) => index === pad)) continue;
      this.#known.delete(pad);
      this.#send({ type: "unplugged", pad });
    }
    for (const pad of pads) this.#read(pad);
  }

  /** @param {Rumble} rumble */
  rumble({ pad, strong, weak, milliseconds }) {
    const effect = { duration: milliseconds, strongMagnitude: strong, weakMagnitude: weak };
    const motors = connected().find(({ index }) => index === pad)?.vibrationActuator;
    // A pad may have other motors, or none.
    motors?.playEffect?.("dual-rumble", effect).catch(() => {});
  }

  /** @param {Gamepad} gamepad */
  #read({ index: pad, mapping, buttons, axes }) {
    const standard = mapping === "standard";
    const known = this.#known.get(pad) ?? { buttons: [], axes: [] };
    this.#known.set(pad, known);
    buttons.forEach(({ pressed: down }, index) => {
      if (down === (known.buttons[index] ?? false)) return;
      known.buttons[index] = down;
      if (down) this.#onPress();
      this.#send({ type: "button", pad, index, standard, down });
    });
    axes.forEach((reading, index) => {
      // An unmapped hat rests far outside the range.
      const value = Math.abs(reading) <= 1.01 ? Math.max(-1, Math.min(1, reading)) : 0;
      if (value === known.axes[index]) return;
      known.axes[index] = value;
      this.#send({ type: "axis", pad, index, standard, value });
    });
  }
}

/** None, where the page may not use pads. */
function connected() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}
