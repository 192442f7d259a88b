// A tinkerer's hands in the lab's code editor.

import { WINDOW } from "./maker.js";

export const glsl = (color) => `void mainImage(out vec4 color, in vec2 at) {\n    color = vec4(${color}, 1.0);\n}`;

export async function openSource(game, prepare) {
  await game.page.setViewport(WINDOW);
  await game.load(prepare);
  await game.choose("Lab");
  await game.page.click("#show-source");
  await game.page.waitForSelector("#code >>> .cm-focused");
}

/** Replaces all the text, as a paste does. */
export async function write(game, text) {
  await game.press("Ctrl+A");
  await game.keys.sendCharacter(text);
}

/** Waits until the editor has this text in sight. */
export const reads = (game, text) =>
  game.expect(text, () => document.getElementById("code").shadowRoot?.querySelector(".cm-content").innerText);

/** Waits until the middle of the picture has this red, green and blue. */
export const shows = (game, ...color) =>
  game.expect(`[${color}]`, () => `[${document.getElementById("frame").getContext("2d").getImageData(320, 180, 1, 1).data.slice(0, 3)}]`);
