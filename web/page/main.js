// Joins the game's module to the page: events become messages, and each reply is shown and played.

import { part, stage } from "./dom.js";
import { offerFiles, pickFile } from "./files.js";
import { followFocus } from "./focus.js";
import { Fullscreen } from "./fullscreen.js";
import { Keys } from "./keys.js";
import { instantiate } from "./module.js";
import { Pads } from "./pads.js";
import { Picture } from "./picture.js";
import { Pointer } from "./pointer.js";
import { copy, followLinks } from "./sharing.js";
import { Sound } from "./sound.js";
import { Touch } from "./touch.js";
import { Typing } from "./typing.js";

/** How early a frame may be for the frame cap, in milliseconds, since a screen's beat is not exact. */
const CAP_SLACK = 2;
/** In seconds. A hidden tab gets no frames, and its notices should still be there to read. */
const LONGEST_FRAME = 0.25;

/**
 * @param {WebAssembly.Module} module
 * @param {(cause: unknown) => void} onPanic
 */
export async function start(module, onPanic) {
  const call = await instantiate(module);
  const [words, notice] = [part("words", HTMLElement), part("notice", HTMLElement)];
  let isRunning = true;
  let framePeriod = 0;
  let hasUnsavedWork = false;

  /** @type {Send} */
  function send(message, attachment) {
    if (!isRunning) return;
    try {
      const { value, pixels } = call(message, attachment);
      follow(/** @type {GameReport} */ (value), pixels);
    } catch (cause) {
      isRunning = false;
      sound.stop();
      onPanic(cause);
    }
  }

  const sound = new Sound(module, send);
  const picture = new Picture(send, (name) => String(call({ type: "shader", name }).value));
  const fullscreen = new Fullscreen(send);
  const keys = new Keys(send);
  const typing = new Typing(send);
  const pointer = new Pointer(send);
  const touch = new Touch(send);
  const pads = new Pads(send, () => {
    sound.start();
    touch.show(false);
  });

  /**
   * @param {GameReport} report
   * @param {Pixels} [pixels]
   */
  function follow(report, pixels) {
    picture.follow(report.display, touch.isShown, pixels);
    fullscreen.follow(report.display.fullscreen);
    sound.follow(report);
    if (report.rumble) pads.rumble(report.rumble);
    keys.game = report;
    pointer.isWanted = report.screen === "Editor";
    hasUnsavedWork = report.unsaved;
    framePeriod = 1000 / (report.display.frame_cap ?? Infinity);
    if (document.title !== report.title) document.title = report.title;
    if (document.body.dataset.screen !== report.screen) document.body.dataset.screen = report.screen;
    if (report.words !== null) say(words, report.words);
    say(notice, report.notice ?? "");
    // These come last, since they may send messages of their own. A finger gets the game's keyboard.
    typing.follow(report.typing && !touch.isShown);
    if (report.copied !== null) copy(report.copied, send);
    if (report.pick) pickFile(send);
  }

  let last = performance.now();
  let nextDraw = 0;
  /** @param {number} now */
  function frame(now) {
    if (isRunning) requestAnimationFrame(frame);
    pads.poll();
    const mayDraw = now >= nextDraw - CAP_SLACK;
    if (mayDraw) nextDraw = Math.max(nextDraw + framePeriod, now);
    send({ type: "frame", seconds: Math.min((now - last) / 1000, LONGEST_FRAME), mayDraw });
    last = now;
  }

  part("cover", HTMLElement).hidden = true;
  part("tools", HTMLElement).hidden = false;
  // A click on a button must not take the keys from the game.
  part("tools", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
  frame(last);
  if (!isRunning) return;
  offerFiles(send);
  followFocus(send);
  stage.focus();
  followLinks(send);
  addEventListener("beforeunload", (event) => isRunning && hasUnsavedWork && event.preventDefault());
  keepForOffline();
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // It is not allowed here, so the game needs the network for each start.
  }
}
