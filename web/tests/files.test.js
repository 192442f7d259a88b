// Saves, and files in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PNG } from "pngjs";

import { desktop, testsIn, walk } from "./rig.js";
import { ROOT, filesIn } from "./site.js";

const test = testsIn("chromium");

test("a win and a setting survive a reload", async ({ game }) => {
  await game.load();
  for (const item of ["Options", "Sound and feel", "Music"]) await game.choose(item);
  await game.win("Walk");
  await game.load();
  await game.choose("Your levels");
  await game.text("words", "Walk: 0:0");
  await game.keys.press("Escape");
  for (const item of ["Options", "Sound and feel"]) await game.choose(item);
  await game.text("words", "Music: 80%");
});

test("two tabs lose nothing of each other's", async ({ game, tab }) => {
  await game.load();
  const other = await tab();
  await other.load();
  for (const [player, name, item] of [[game, "One", "Music"], [other, "Other", "Effects"]]) {
    await player.page.bringToFront();
    await player.expect("true", () => document.hasFocus());
    await player.keys.press("Escape");
    for (const step of ["Options", "Sound and feel", item]) await player.choose(step);
    await player.win(name);
  }
  await game.load();
  await game.choose("Your levels");
  for (const row of ["One: 0:0", "Other: 0:0"]) await game.text("words", row);
  for (const line of ["music_volume = 80", "effect_volume = 90"]) await game.stored("settings.toml", line);
});

test("with storage forbidden it says so, plays on, and still exports", async ({ game }) => {
  await game.load(() => {
    const get = () => { throw new DOMException("denied", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get });
  });
  await game.text("notice", "Cannot save to this browser: storage for this site is forbidden. You can play on.");
  await game.win("Walk");
  await game.text("words", "could not be saved");
  await game.files("#export");
  assert.match(JSON.parse(await game.downloaded("emberdeep-001.saves")).progress, /Walk.*\n.*\ncleared = true/);
});

test("with storage full it says so, and saves once there is room", async ({ game }) => {
  await game.load();
  await game.page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await game.win("Walk");
  await game.text("notice", "storage for this site is full");
  await game.text("words", "could not be saved");
  await game.page.evaluate(() => localStorage.removeItem("filler"));
  await game.load();
  await game.stored("progress.toml", "cleared = true");
});

test("a dropped pack plays and is kept, until it is removed", async ({ game }) => {
  await game.load();
  await game.drop("pack.json", JSON.stringify([["....", "@..o", "####"], [".....", "@...o", "#####"]]));
  await game.screen("Play");
  await game.keys.down("ArrowRight");
  await game.screen("Victory");
  await game.stored("levels/pack.json", "@..o");
  await game.files("#levels button:last-child");
  await game.stored("levels/pack.json", "null");
});

test("a picked replay is raced, and a bad file is named with its fault", async ({ game }) => {
  await game.load();
  await game.pick("#open", join(ROOT, "levels/classic/classic-1.replay"));
  await game.title("Emberdeep - Stepping Stones");
  await game.drop("bad.txt", "@o@");
  await game.text("notice", "bad.txt:1:3: a second hero");
  await game.drop("huge.txt", ".".repeat(17 << 20));
  await game.text("notice", "huge.txt: the file is larger than the limit of 16 MiB");
  await game.stored("levels/bad.txt", "null");
});

test("a name full of markup stays text", async ({ game }) => {
  const name = "<img src=x onerror=alert(1)>&lt;";
  await game.load();
  const count = () => game.page.$$eval("*", (all) => all.length);
  const elements = await count();
  await game.win(name);
  await game.title(`Emberdeep - ${name} - cleared`);
  await game.drop(`${name}.saves`, "");
  await game.text("notice", `${name}.saves:1:`);
  await game.load();
  await game.choose("Your levels");
  await game.text("words", name);
  assert.equal(await count(), elements);
  await game.page.click("#show-files");
  await game.text("levels", "_img src=x onerror=alert(1)_&lt;.txt");
});

test("a screenshot and a GIF download", async ({ game }) => {
  await game.load();
  await game.win("Walk");
  for (const name of ["emberdeep-001.png", "emberdeep-002.png"]) {
    await game.page.click("#screenshot");
    assert.equal(PNG.sync.read(await game.downloaded(name)).width, 640);
  }
  await game.keys.press("F10");
  assert.equal((await game.downloaded("emberdeep-001.gif")).toString("latin1", 0, 6), "GIF89a");
});

test("saves go from the desktop to the browser, and back", async ({ game, folder }) => {
  const [home, there] = [join(folder, "home"), join(folder, "there.saves")];
  desktop(home, "saves", "import", join(ROOT, "tests/files/saves/version-1.saves"));
  assert.equal(desktop(home, "saves", "export", there), `${there}: exported\n`);
  await game.load();
  await game.pick("#import", there);
  await game.text("notice", "Saves imported.");
  await game.text("words", "Continue");
  await game.stored("ghosts/best-classic-1.replay", "56 right");
  await game.stored("settings.toml", "music_volume = 40");

  await game.win("Stroll");
  await game.files("#export");
  await game.downloaded("emberdeep-001.saves");
  desktop(home, "saves", "import", join(folder, "emberdeep-001.saves"));
  const saved = filesIn(home);
  assert.match(saved.get("progress.toml").toString(), /classic-1\]\ndeaths = 2\n[^]*Stroll.*\n.*\ncleared = true/);
  assert.equal(saved.get("levels/Stroll.txt").toString(), walk("Stroll"));
  const ghost = [...saved.keys()].find((name) => /^ghosts.best-own.*replay$/.test(name));
  const outcome = desktop(home, "run", join(home, "levels/Stroll.txt"), "--replay", join(home, ghost));
  assert.equal(JSON.parse(outcome).status, "won");
});

test("an export replaces only an export", ({ game, folder }) => {
  const [home, notes] = [join(folder, "home"), game.write("notes.saves", "my notes")];
  assert.throws(() => desktop(home, "saves", "export", notes), /holds something other than/);
  assert.throws(() => desktop(home, "saves", "import", notes), /notes.saves:1: these are not exported saves/);
  assert.equal(readFileSync(notes, "utf8"), "my notes");
  assert.throws(() => desktop(home, "saves", "export", join(folder, "a.txt")), /must end in .saves/);
  for (let time = 0; time < 2; time++) desktop(home, "saves", "export", join(folder, "a.saves"));
});
