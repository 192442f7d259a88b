// The module that players get plays and draws exactly as the desktop's program does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { PNG } from "pngjs";

import { desktop, testsIn } from "./rig.js";
import { ROOT, filesIn } from "./site.js";

const test = testsIn("chromium");

const PROOFS = [...filesIn(join(ROOT, "levels"))]
  .filter(([name]) => name.endsWith(".replay") && !name.startsWith("released"))
  .map(([name, bytes]) => ({ path: join(ROOT, "levels", name), level: basename(name).split(".")[0], replay: String(bytes) }));

async function probe(game) {
  // The page's own game would only take the processor.
  await game.visit(() => (window.requestAnimationFrame = () => 0));
  await game.probe();
}

test("every proof ends with the same hash", async ({ game, folder }) => {
  await probe(game);
  assert.ok(PROOFS.length > 70);
  for (const { path, level, replay } of PROOFS) {
    const { tick, hash, status } = JSON.parse(desktop(folder, "run", level, "--replay", path));
    const ours = await game.page.evaluate((it) => window.call(it).value, { type: "prove", level, replay });
    assert.deepEqual([ours.tick, ours.hash, status], [tick, hash, "won"], path);
  }
});

test("a frame of each world has the same pixels, drawn with SIMD", async ({ game, folder }) => {
  await probe(game);
  const [out, tick] = [join(folder, "frame.png"), 400];
  for (const id of ["0-01", "1-05", "2-05", "3-05", "4-05", "5-05", "classic-1"]) {
    const { path, level, replay } = PROOFS.find(({ path }) => path.endsWith(`${id}.replay`));
    desktop(folder, "render", level, "--replay", path, "--tick", String(tick), "--out", out);
    const [simd, ours] = await game.page.evaluate((message) => {
      const { value, pixels } = window.call(message);
      return [value.simd, btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""))];
    }, { type: "prove", level, replay, tick });
    assert.equal(simd, "simd128");
    assert.ok(Buffer.from(ours, "base64").equals(PNG.sync.read(readFileSync(out)).data), id);
  }
});
