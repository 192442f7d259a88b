// Keys, pads, touch, focus and sound.

import assert from "node:assert/strict";

import { STEP, eavesdrop, plugIn, testsIn, until } from "./rig.js";

const test = testsIn("chromium");

const hasWon = (game) => game.page.evaluate(() => document.title.endsWith("cleared"));

test("it takes keys with no click, and a level is won with them", async ({ game }) => {
  await game.load();
  await game.keys.press("Enter");
  await game.screen("Play");
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  await game.keys.down("KeyD");
  await until(async () => (await hasWon(game)) || game.keys.press("Space", { delay: 200 }));
  await game.text("words", "New best time!");
});

test("a level is won with a pad, which rumbles, and unplugging it pauses", async ({ game }) => {
  await game.load(plugIn);
  await game.page.evaluate(() => (window.pad.axes[1] = 1));
  await game.text("words", "> Map");
  await game.page.evaluate(() => (window.pad.axes[1] = 0));
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  await until(() => game.page.evaluate(async () => (await window.tap(1), window.rumbles[0]?.strongMagnitude > 0)));
  await game.page.evaluate(() => (window.pad.connected = false));
  await game.screen("Pause");
  await game.page.evaluate(() => ((window.pad.connected = true), window.tap(9)));
  await game.screen("Play");
  await game.page.evaluate(() => (window.pad.axes[0] = 1));
  await until(async () => (await hasWon(game)) || game.page.evaluate(() => window.tap(0)));
});

test("a pad that the browser cannot map still starts the game", async ({ game }) => {
  await game.load(plugIn);
  await game.page.evaluate(() => {
    Object.assign(window.pad, { mapping: "", axes: [0, 0, NaN, 3.28] });
    return window.tap(0);
  });
  await game.screen("Play");
});

test("a touch screen shows controls, and a level is won with two thumbs", async ({ game }) => {
  await game.page.setViewport({ width: 740, height: 360, hasTouch: true, isMobile: true });
  await game.load();
  const touch = async (button) => (await game.page.$(`[data-button="${button}"]`)).touchStart();
  await (await touch(13)).end();
  await game.text("words", "> Map");
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  await touch(15);
  await until(async () => (await hasWon(game)) || (await touch(0)).end());
  await game.keys.press("KeyA");
  assert.ok(await game.page.$eval("#touch", (controls) => controls.hidden));
});

test("losing the focus or hiding the tab pauses, and the title says so", async ({ game, tab }) => {
  await game.load();
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  await game.page.focus("#show-files");
  await game.title("Emberdeep - Step - paused");
  await game.page.mouse.click(50, 200);
  await game.keys.press("Escape");
  await game.title("Emberdeep - Step");
  await (await tab()).page.bringToFront();
  await game.expect("hidden", () => document.visibilityState);
  await game.title("Emberdeep - Step - paused");
});

test("arrows and Space never scroll, and the browser keeps its shortcuts", async ({ game }) => {
  await game.load(() => addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)));
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  const isTaken = (keys) =>
    game.page.evaluate((keys) => {
      const event = new KeyboardEvent("keydown", { ...keys, key: keys.code, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(event);
      return event.defaultPrevented;
    }, keys);
  // The second press of each is a repeat.
  for (const key of ["ArrowDown", "ArrowUp", "Space"].flatMap((key) => [key, key])) {
    await game.keys.down(key);
    assert.ok(await game.page.evaluate(() => window.wasTaken), key);
  }
  const shortcuts = [{ code: "KeyR", ctrlKey: true }, { code: "KeyL", metaKey: true }, { code: "ArrowLeft", altKey: true }];
  for (const keys of [...shortcuts, ...["F5", "F11", "F12", "Tab"].map((code) => ({ code }))]) {
    assert.ok(!(await isTaken(keys)), keys.code);
  }
  await game.keys.press("F1");
  assert.ok(await isTaken({ code: "F5" }), "the X-ray has F5 while it is open");
});

for (const [node, hinder] of [
  ["AudioWorkletNode", () => {}],
  ["ScriptProcessorNode", () => delete BaseAudioContext.prototype.audioWorklet],
]) {
  test(`sound starts on the first press and ends without the focus, with ${node}`, async ({ game }) => {
    await game.page.evaluateOnNewDocument(hinder);
    await game.load(eavesdrop);
    assert.equal(await game.page.evaluate(() => window.loudness()), -1);
    await game.keys.press("KeyQ");
    await until(() => game.page.evaluate(() => window.loudness() > 0.01));
    assert.equal(await game.page.evaluate(() => window.source.constructor.name), node);
    await game.page.focus("#show-files");
    await until(() => game.page.evaluate(() => window.loudness() === 0));
  });
}

test("the demo plays with its music, which is scrubbed and paused with it", async ({ game }) => {
  await game.load(eavesdrop);
  await game.choose("Demo");
  await game.title("Emberdeep - demo - spark");
  await until(() => game.page.evaluate(() => window.loudness() > 0.01));
  for (const scene of ["dusk", "title"]) {
    await game.keys.press("ArrowDown");
    await game.title(`Emberdeep - demo - ${scene}`);
  }
  const told = await game.page.evaluate(() => new Promise((done) => {
    const { port } = window.source;
    const post = port.postMessage.bind(port);
    port.postMessage = (sounds) => (post(sounds), sounds.music[4] >= 0 && done(sounds.music[4]));
  }));
  assert.ok(told >= 15 && told < 23, `the mixer is told of second ${told}`);
  await until(() => game.page.evaluate(() => window.loudness() > 0.01));
  await game.keys.press("Enter");
  await until(() => game.page.evaluate(() => window.loudness() === 0));
  await game.keys.press("Escape");
  await game.screen("Title");
  await until(() => game.page.evaluate(() => window.loudness() > 0.01));
});

test("the map, the classic levels, the lab and each X-ray tool open", async ({ game }) => {
  await game.load();
  for (const screen of ["Map", "Lab"]) {
    await game.choose(screen);
    await game.screen(screen);
    await game.keys.press("Escape");
  }
  await game.choose("Classic");
  await game.title("Emberdeep - Stepping Stones");
  const picture = () => game.page.$eval("#frame", (canvas) => canvas.toDataURL());
  await game.keys.press("F2");
  for (const key of ["F4", "F5", "F6", "F7", "F8", "F9", "Tab"]) {
    await game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const before = await picture();
    await game.keys.press(key);
    await until(async () => (await picture()) !== before, () => key);
  }
  await game.title("Emberdeep - Stepping Stones");
});
