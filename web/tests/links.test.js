// Levels that arrive as a link or as pasted text, and a link that the browser will not copy.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { WINDOW, comeBack, copyIn, edit, fromMenu } from "./maker.js";
import { testsIn } from "./rig.js";
import { ROOT } from "./site.js";

const test = testsIn("chromium");
const CODE = readFileSync(join(ROOT, "tests/samples/gate.code"), "utf8").trim();
const NAME = "Porte d'été";

const follow = (game, code) => game.page.evaluate((code) => (location.hash = code), code);

test("a cut link gives the reason, and a whole one then opens in the same tab", async ({ game, site }) => {
  await game.page.setViewport(WINDOW);
  await game.page.goto(`${site.url}#${CODE.slice(0, -20)}`);
  await game.text("notice", "The code is cut short by 20 characters");
  await game.screen("Title");
  await game.show("a-cut-link");
  await follow(game, CODE.replace(":", "%3A").replace(/.{60}/g, "$&%20"));
  await game.title(`Emberdeep - ${NAME}`);
});

test("a pasted letter with a link opens its level, and other text says why it does not", async ({ game, site, tab }) => {
  const other = await tab();
  await game.load();
  const paste = async (text) => {
    await copyIn(other, text);
    await comeBack(game);
    await game.press("Ctrl+V");
  };
  await paste("Good morning");
  await game.text("notice", "it holds no share code");
  await paste(`Try this!\n> ${site.url}#${CODE.replace(/.{60}/g, "$&\n> ")}\n`);
  await game.title(`Emberdeep - ${NAME}`);
});

test("in the editor a link asks about changes, even while text is typed", async ({ game }) => {
  await edit(game);
  await game.press("Space", "Ctrl+S");
  await game.text("words", "Name the level");
  await follow(game, CODE);
  await game.choose("Throw them away");
  await game.text("words", `This is a copy of ${NAME}`);
});

test("a link that the browser will not copy is shown, to be copied by hand", async ({ game, site }) => {
  await edit(game, () => delete Navigator.prototype.clipboard);
  await fromMenu(game, "Share");
  const link = await game.page.$eval("dialog[open] textarea", (it) => it.value.slice(it.selectionStart, it.selectionEnd));
  assert.ok(link.startsWith(`${site.url}#ember1:`), link);
  await game.show("a-link-to-copy-by-hand");
  await game.press("Escape");
  await game.expect("stage", () => document.activeElement.id);
});
