// Loading, failing, scaling, and playing offline.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

import { PNG } from "pngjs";

import { STEP, testsIn, until } from "./rig.js";
import { SITE, firstLoad } from "./site.js";

// A scale that is only emulated is laid out in other pixels than a real one.
const test = testsIn("chromium", ["--disable-gpu", "--force-device-scale-factor=1.25"]);

async function saysAloud(game, text) {
  await game.text("message", text);
  assert.ok(await (await game.page.$("#message")).isVisible());
}

test("the first load is under 3 MB", () => {
  assert.ok(firstLoad() < 3e6, `it is ${firstLoad()} bytes`);
});

test("it shows progress while it loads", async ({ game, site }) => {
  let finish;
  site.send = (response, bytes, name) => {
    if (finish || !name.endsWith(".xz")) return response.end(bytes);
    response.write(bytes.subarray(0, bytes.length / 2));
    finish = () => response.end(bytes.subarray(bytes.length / 2));
  };
  await game.visit();
  await game.expect("0.50", () => document.querySelector("progress").position.toFixed(2));
  await saysAloud(game, "Loading");
  finish();
  await game.screen("Title");
});

test("a module that is cut short or damaged gives a message", async ({ game, site }) => {
  const [name, whole] = [...site.files].find(([name]) => name.endsWith(".xz"));
  for (const broken of [whole.subarray(0, 1e6), Buffer.from(whole).fill(0, 1e6, 1e6 + 100), Buffer.alloc(0)]) {
    site.files.set(name, broken);
    await game.visit();
    await saysAloud(game, "did not load");
  }
});

test("a browser with no SIMD is told so", async ({ game }) => {
  await game.visit(() => (WebAssembly.validate = () => false));
  await saysAloud(game, "This browser cannot run the game");
});

test("a missing module, and a page opened as a file, each give a message", async ({ game, site, errors }) => {
  site.files = new Map([...site.files].filter(([name]) => !name.endsWith(".xz")));
  await game.visit();
  await saysAloud(game, "did not load");
  await game.text("details", "404");
  assert.match(errors.splice(0).join(), /404/);
  game.page.removeAllListeners("request");
  await game.page.goto(pathToFileURL(`${SITE}/index.html`).href);
  await saysAloud(game, "Serve this folder");
});

test("a panic gives a message, and a way to start again", async ({ game }) => {
  await game.load();
  await game.page.evaluate(() => (JSON.stringify = () => "nonsense"));
  await saysAloud(game, "has stopped");
  await game.text("details", "panicked at src/web/");
  await Promise.all([game.page.waitForNavigation(), game.page.click("#reload")]);
  await game.screen("Title");
});

test("each pixel is a whole square at any size, with a zoom of 125%", async ({ game }) => {
  await game.load();
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  await game.page.$eval("#tools", (tools) => (tools.hidden = true));
  await game.keys.press("Escape");
  await game.screen("Pause");
  for (const [width, height, multiple] of [[1100, 604, 2], [1544, 900, 3], [700, 500, 1]]) {
    await game.page.setViewport({ width, height, deviceScaleFactor: 0 });
    await until(async () => {
      const url = await game.page.$eval("#frame", (canvas) => canvas.toDataURL());
      const frame = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
      const shot = PNG.sync.read(Buffer.from(await game.page.screenshot()));
      const [left, top] = [(shot.width - 640 * multiple) >> 1, (shot.height - 360 * multiple) >> 1];
      const pixel = (picture, x, y) => picture.data.readUInt32LE(4 * (y * picture.width + x));
      for (let y = 0; y < 360 * multiple; y++) {
        for (let x = 0; x < 640 * multiple; x++) {
          if (pixel(shot, left + x, top + y) !== pixel(frame, (x / multiple) | 0, (y / multiple) | 0)) return false;
        }
      }
      return true;
    }, () => `${width}x${height}`);
  }
});

test("the options fit the picture, follow fullscreen, and say where shaders cannot run", async ({ game }) => {
  await game.page.setViewport({ width: 960, height: 600 });
  await game.load(() => delete Navigator.prototype.gpu);
  for (const item of ["Options", "Picture", "Scaling"]) await game.choose(item);
  await game.expect("960", () => document.querySelector("canvas").clientWidth);
  await game.choose("Fullscreen");
  await game.expect("HTML", () => document.fullscreenElement?.tagName);
  await game.page.evaluate(() => document.exitFullscreen());
  await game.text("words", "Fullscreen: Off");
  await game.choose("Shader");
  await game.text("notice", "Shaders need WebGPU");
});

test("it plays offline after one visit, and a new version replaces the old", async ({ game, site }) => {
  const kept = () => caches.keys().then((names) => `[${names.map((name) => name.split(" ").pop())}]`);
  const running = () => document.querySelector("script").src;
  const playOffline = async (version) => {
    await game.expect(`[${version}]`, kept);
    await game.expect("activated", () => navigator.serviceWorker.controller?.state);
    const { send } = site;
    site.send = (response) => response.destroy();
    await game.load();
    await game.expect(version, running);
    await game.keys.press("Enter");
    await game.screen("Play");
    site.send = send;
  };
  const [old] = site.files.get("index.html").toString().match(/v-\d+/);
  await game.load();
  await playOffline(old);
  const renamed = ([name, bytes]) =>
    name.includes("/") ? [name.replace(old, "v-2"), bytes] : [name, Buffer.from(bytes.toString().replaceAll(old, "v-2"))];
  site.files = new Map([...site.files].map(renamed));
  await until(async () => (await game.load(), (await game.page.evaluate(running)).includes("v-2/")));
  await playOffline("v-2");
});
