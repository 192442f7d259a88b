// The lab's code editor, shaders' links, and the demo.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { test as plainTest } from "node:test";

import { fromCode, toCode } from "../page/shader-link.js";
import { glsl, openSource, reads, shows, write } from "./coder.js";
import { WINDOW, clipboard } from "./maker.js";
import { eavesdrop, testsIn, until } from "./rig.js";
import { ROOT } from "./site.js";

const test = testsIn("chromium");
const SAMPLE = readFileSync(join(ROOT, "tests/samples/magenta.shader-code"), "utf8").trim();
const MARKUP = '<img src=x onerror="alert(1)">';
const [RED, GREEN] = [glsl("1.0, 0.0, 0.0"), glsl("0.0, 1.0, 0.0")];

const markedLine = (game) => game.page.$eval("#code >>> .cm-line:has(.cm-lintRange-error)", (line) => line.textContent.trim());
const isMended = (game) => game.expect("[]", () => `[${document.getElementById("fault").textContent}]`);

test("a shader is broken and mended, while the last good one and the time run on", async ({ game }) => {
  await openSource(game);
  await write(game, glsl("step(1.0, iTime), 0.0, 0.0"));
  await shows(game, 255, 0, 0);
  // From here the time stands still, so one that began again would stay at 0.
  await game.press("Escape", "Enter");
  await game.page.click("#code");
  await write(game, glsl("0.0, step(1.0, iTim), 0.0"));
  await game.text("fault", "Line 2, column 33: ");
  assert.match(await markedLine(game), /iTim\)/);
  await shows(game, 255, 0, 0);
  await game.page.click("#fault");
  await game.press("Ctrl+ArrowRight", "e");
  await shows(game, 0, 255, 0);
  await isMended(game);
  assert.equal(await game.page.$("#code >>> .cm-lintRange-error"), null);
});

test("the editor is fetched only when it is opened, and follows the lab's panel", async ({ game, site }) => {
  const sent = [];
  site.send = (response, bytes, name) => (sent.push(name), response.end(bytes));
  await game.page.setViewport(WINDOW);
  await game.load();
  await game.choose("Lab");
  await game.expect("activated", () => navigator.serviceWorker.controller?.state);
  await game.press("ArrowLeft", "ArrowLeft");
  await game.title("Emberdeep - lab - aurora");
  await game.show("the-lab-offers-the-source");
  assert.ok(!sent.join().includes("code-editor"));
  await game.page.click("#show-source");
  await reads(game, "// Aurora");
  await game.expect("200", async () => (await caches.match(new URL("code-editor.js", document.querySelector("script").src)))?.status);
  await game.show("aurora-beside-its-source");
  await game.press("Escape", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await reads(game, "// Hello");
  await game.page.click("#code");
  await game.press("Ctrl+End", "ArrowUp");
  await game.keys.type("    fragColor *= glow;\n");
  await game.text("fault", "glow");
  await game.show("a-mistake-in-a-lesson");
  await game.press("Escape", "Escape");
  await game.screen("Title");
  assert.ok(await (await game.page.$("#source")).isHidden());
});

test("WGSL runs and is marked, and the mouse feeds iMouse", async ({ game }) => {
  await openSource(game);
  await game.page.select("#shaders", "wgsl");
  await reads(game, "fn mainImage");
  await game.show("a-new-shader-in-wgsl");
  const wgsl = (color) => `fn mainImage(at: vec2f) -> vec4f {\n    return vec4(${color}, 1.0);\n}`;
  await write(game, wgsl("iMoose.xyz"));
  await game.text("fault", "Line 2");
  assert.match(await markedLine(game), /iMoose/);
  await write(game, wgsl("iMouse.xy / 255.0, step(0.5, iMouse.z)"));
  await shows(game, 0, 0, 0);
  const { x, y } = await (await game.page.$("#frame")).boundingBox();
  await game.page.mouse.move(x + 200, y + 260);
  await game.page.mouse.down();
  await shows(game, 200, 100, 255);
  await game.page.mouse.move(x + 50, y + 330);
  await game.page.mouse.up();
  await shows(game, 50, 30, 0);
});

test("an endless loop, and a mistake that the compiler does not survive, leave the game running", async ({ game }) => {
  await openSource(game);
  await write(game, RED);
  await shows(game, 255, 0, 0);
  await write(game, GREEN.replace(";", "; while (at.x > 0.0) color.x += 1.0;"));
  await game.text("fault", "a loop never ends");
  await write(game, GREEN.replace(";", "; vec4 huge[2000000000][2];"));
  await game.text("fault", "the compiler broke down");
  await shows(game, 255, 0, 0);
  await write(game, GREEN);
  await shows(game, 0, 255, 0);
  await isMended(game);
});

test("a link opens in a fresh profile", async ({ game, site, tab, stranger }) => {
  await openSource(game);
  await write(game, `// ${MARKUP} 🔥\n${GREEN}`);
  await game.page.click("#share-shader");
  await game.text("source-status", "The link is copied");
  const link = await clipboard(await tab());
  assert.ok(link.startsWith(`${site.url}#shader1:glsl:`), link);
  const friend = await stranger();
  await friend.page.setViewport(WINDOW);
  await friend.page.goto(link.slice(0, -9));
  await friend.text("notice", "it is cut short");
  await friend.show("a-cut-link-to-a-shader");
  await friend.page.goto(link);
  await shows(friend, 0, 255, 0);
  await reads(friend, `// ${MARKUP} 🔥`);
});

test("work outlasts a reload, a link, a file and a second tab", async ({ game, site, tab }) => {
  await openSource(game);
  await write(game, RED);
  await openSource(game);
  await shows(game, 255, 0, 0);

  const other = await tab();
  await openSource(other);
  await write(other, GREEN);
  await game.page.bringToFront();
  await game.stored("shaders/mine.glsl", GREEN);
  await game.page.click("#code");
  await write(game, glsl("0.0, 0.0, 1.0"));
  await game.stored("shaders/mine.glsl", GREEN);
  await game.stored("shaders/mine-2.glsl", "0.0, 0.0, 1.0");
  await other.page.close();

  await game.page.goto(`${site.url}#${SAMPLE}`);
  await shows(game, 255, 0, 255);
  await game.keys.type("// mine\n");
  assert.equal(await game.page.evaluate(() => location.hash), "");
  await game.stored("shaders/shared.glsl", "// mine");
  await game.drop(`${MARKUP}.glsl`, Buffer.from(`\ufeff${RED.replaceAll("\n", "\r\n")}`, "utf16le"));
  await shows(game, 255, 0, 0);
  await game.text("shaders", `${MARKUP}.glsl`);
  await game.page.select("#shaders", "mine.glsl");
  await shows(game, 0, 255, 0);
  await game.page.click("#download-shader");
  assert.equal(String(await game.downloaded("mine.glsl")), GREEN);
});

test("with no room to keep a shader, it says so and still runs", async ({ game }) => {
  await openSource(game);
  await game.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await write(game, RED);
  await game.text("source-status", "storage for this site is full");
  await shows(game, 255, 0, 0);
});

test("the demo plays, with its music", async ({ game }) => {
  await game.page.setViewport({ width: 1280, height: 720 });
  await game.load(eavesdrop);
  await game.choose("Demo");
  await game.screen("Timeline");
  const pictures = new Set();
  await until(async () => pictures.add(await game.page.$eval("#frame", (canvas) => canvas.toDataURL())).size > 40);
  // By now the title's music has faded.
  await until(() => game.page.evaluate(() => window.loudness() > 0.01));
  await game.show("the-demo");
  await game.press("Escape");
  await game.screen("Title");
});

plainTest("the kept link opens, also as a letter mangles it", async () => {
  const text = `// Été: ${MARKUP} 🔥\n${glsl("1.0, 0.0, 1.0")}\n`;
  for (const code of [SAMPLE, `${SAMPLE}.`, SAMPLE.replaceAll(":", "%3A").replace(/.{60}/g, "$&%0D%0A")]) {
    assert.deepEqual(await fromCode(code), { language: "glsl", text });
  }
});

plainTest("a link that is cut anywhere, too large or too new is refused with the reason", async () => {
  for (let length = "shader1".length; length < SAMPLE.length; length++) {
    await assert.rejects(fromCode(SAMPLE.slice(0, length)), /cut short/);
  }
  const spaces = (count) => `shader1:wgsl:${deflateSync(Buffer.alloc(count, " ")).toString("base64url")}`;
  assert.equal((await fromCode(spaces(1 << 20))).text.length, 1 << 20);
  await assert.rejects(fromCode(spaces(50 << 20)), /limit of 1 MiB/);
  await assert.rejects(toCode("glsl", " ".repeat(2 << 20)), /limit of 1 MiB/);
  await assert.rejects(fromCode(SAMPLE.replace("1", "2")), /newer version/);
});
