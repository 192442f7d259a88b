// A maker's hands in the editor. They go by the screen's words, and never by where a button lies.

import assert from "node:assert/strict";

import { until } from "./rig.js";

export const WINDOW = { width: 1440, height: 810 };

export async function edit(game, prepare, viewport = WINDOW) {
  await game.page.setViewport(viewport);
  await game.load(prepare);
  await game.choose("Level editor");
  await game.screen("Editor");
}

/** Presses the key that the bottom line names for this. */
export async function asHinted(game, meaning) {
  const hint = new RegExp(`\\[([^\\]]+)\\] ${meaning}`);
  await game.press((await until(async () => hint.exec(await game.words()), game.words))[1]);
}

export async function fromMenu(game, ...labels) {
  await asHinted(game, "Menu");
  for (const label of labels) await game.choose(label);
}

/** Looks through the palette, a shelf at a time, and takes the thing of this name. */
export async function take(game, name) {
  await asHinted(game, "All things");
  const seen = new Set();
  for (let presses = 0; presses < 300; presses++) {
    const [chosen] = (await game.words()).split("\n");
    if (chosen.startsWith(`> ${name} `)) return asHinted(game, "Take");
    const isOnTabs = chosen.trim() === ">";
    await game.press(isOnTabs || seen.has(chosen) ? "ArrowDown" : "ArrowRight");
    seen.add(chosen);
  }
  assert.fail(`the palette has no ${name}`);
}

export const move = (game, way, cells) => game.press(...Array(cells).fill(`Arrow${way}`));

/** The rows of the level that has unsaved changes, from its draft, once two frames have let that be written. */
export function rows(game) {
  return game.page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const key = Object.keys(localStorage).find((key) => key.startsWith("emberdeep/drafts/"));
    return key ? JSON.parse(localStorage[key]).rows : [];
  });
}

/** How many cells of that level hold a glyph. */
export const count = async (game, glyph) => (await rows(game)).join("").split(glyph).length - 1;

/** What pasting into a letter gives. */
export async function clipboard({ page, keys }) {
  await page.bringToFront();
  await page.setContent("<textarea></textarea>");
  await page.focus("textarea");
  await keys.down("Control");
  await keys.press("KeyV");
  await keys.up("Control");
  return page.$eval("textarea", (letter) => letter.value);
}

/** Copies text in another tab. */
export async function copyIn(other, text) {
  await other.page.bringToFront();
  await other.page.setContent("<textarea></textarea>");
  await other.page.$eval("textarea", (letter, text) => ((letter.value = text), letter.focus(), letter.select()), text);
  await other.press("Ctrl+C");
}

/** Returns from another tab. The game must have heard of both the leaving and the return. */
export async function comeBack(game) {
  const hasFocus = () => document.getElementById("unfocused").hidden && !document.hidden;
  await game.expect("hidden", () => document.visibilityState);
  await game.page.bringToFront();
  await game.expect("true", hasFocus);
}
