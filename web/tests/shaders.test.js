// The display shaders, on Chromium's software WebGPU.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { STEP, testsIn, until } from "./rig.js";

const test = testsIn("chromium", [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--use-angle=swiftshader",
]);

test("each shader shows the frame in its own way, and about as bright", async ({ game }) => {
  await game.page.setViewport({ width: 1280, height: 720 });
  await game.load();
  await game.drop("step.txt", STEP);
  await game.title("Emberdeep - Step");
  await game.keys.press("Escape");
  for (const item of ["Options", "Picture"]) await game.choose(item);
  // The menu does not reach this part, and the level stands still.
  const clip = { x: 0, y: 0, width: 200, height: 720 };
  const look = async () => PNG.sync.read(Buffer.from(await game.page.screenshot({ clip, captureBeyondViewport: false }))).data;
  const light = (pixels) => pixels.reduce((sum, byte, at) => sum + (at % 4 < 3 ? byte : 0), 0);
  const seen = [await look()];
  // At a whole multiple, smooth edges are the crisp picture.
  for (const [name, isCrisp] of [["Smooth edges", true], ["CRT", false], ["LCD", false]]) {
    await game.choose("Shader");
    await game.text("words", `Shader: ${name}`);
    await game.page.waitForSelector("#shaded", { visible: true });
    const pixels = await until(async () => {
      const now = await look();
      return seen.some((other) => other.equals(now)) === isCrisp && now;
    }, () => name);
    assert.ok(Math.abs(light(pixels) / light(seen[0]) - 1) < 0.15, name);
    seen.push(pixels);
  }
});
