// Measures the site in Chromium, for `scripts/web measure`. It prints figures, and judges none.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { Tab, eavesdrop, launch, until } from "./rig.js";
import { ROOT, SITE, filesIn, serve } from "./site.js";

const NETWORK = { download: 20e6 / 8, upload: 5e6 / 8, latency: 20 };
const VISITS = 5;
const LEVELS = ["0-01", "1-05", "2-05", "3-05", "4-05", "5-05"];
/** The two programs take turns, since the machine's pace drifts. */
const [TURNS, FRAMES_A_TURN] = [20, 30];
const MOST_SOLVING_FRAMES = 600;
const SOUND_SECONDS = 20;

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const browser = await launch("chromium", ["--disable-gpu"]);

/** Gives `work` a tab that has never seen the site. */
async function inNewTab(work) {
  const [site, context] = [await serve(), await browser.createBrowserContext()];
  try {
    return await work(new Tab(await context.newPage(), site, "", []));
  } finally {
    await context.close();
    site.close();
  }
}

/** The seconds from asking for the page until a press has moved the title's cursor. */
async function start(game) {
  await game.page.emulateNetworkConditions(NETWORK);
  await game.visit();
  await game.page.waitForSelector("[data-screen=Title]");
  await game.keys.press("ArrowDown");
  await game.text("words", "> Map");
  return (await game.page.evaluate(() => performance.now())) / 1000;
}

async function frames(game) {
  await game.visit(() => (window.requestAnimationFrame = () => 0));
  await game.probe();
  for (const level of LEVELS) {
    const replay = readFileSync(join(ROOT, `levels/${level[0]}/${level}.replay`), "utf8");
    await game.page.evaluate((message) => void window.call(message), { type: "follow", level, replay });
    const program = spawn(join(ROOT, "target/release/examples/native_frames"), [level]);
    const answers = createInterface(program.stdout)[Symbol.asyncIterator]();
    const [native, wasm] = [[], []];
    let answer;
    for (let turn = 0; turn < TURNS; turn++) {
      program.stdin.write(`${FRAMES_A_TURN}\n`);
      answer = JSON.parse((await answers.next()).value);
      native.push(mean(answer.times));
      wasm.push(await game.page.evaluate((count) => {
        const begun = performance.now();
        for (let frame = 0; frame < count; frame++) window.call({ type: "frame", seconds: 0.016666667, mayDraw: true });
        return (performance.now() - begun) / count;
      }, FRAMES_A_TURN));
    }
    program.stdin.end();
    const ratio = median(wasm.map((time, turn) => time / native[turn]));
    const times = `${median(wasm).toFixed(2)} ms with simd128, ${median(native).toFixed(2)} ms with ${answer.simd}`;
    console.log(`A frame of ${level}: ${times}, ratio ${ratio.toFixed(2)}`);
  }
}

/** The editor's frames from the opening of a level until its verdict. One cell differs, so no proof is known. */
async function solving(game) {
  await game.visit(() => (window.requestAnimationFrame = () => 0));
  await game.probe();
  await game.page.evaluate(() => {
    window.press = (code) => [true, false].map((down) => window.call({ type: "key", code, key: code, down }).value)[1];
    while (!window.press("ArrowDown").words.startsWith("> Level editor"));
    window.press("Enter");
  });
  for (const level of LEVELS) {
    const text = readFileSync(join(ROOT, `levels/${level[0]}/${level}.txt`), "utf8").replace(/^[#.]/m, (it) => (it === "#" ? "." : "#"));
    const [first, ...times] = await game.page.evaluate((text, most) => {
      window.call({ type: "open", name: "level.txt" }, new TextEncoder().encode(text));
      const times = [];
      for (let words = "Looking"; words.includes("Looking") && times.length < most; ) {
        const begun = performance.now();
        ({ words } = window.call({ type: "frame", seconds: 0.016666667, mayDraw: true }).value);
        times.push(performance.now() - begun);
      }
      return times;
    }, text, MOST_SOLVING_FRAMES);
    const rest = `a median of ${median(times).toFixed(1)} ms, the longest ${Math.max(...times).toFixed(1)} ms`;
    console.log(`Solving ${level} in the editor: the first frame ${first.toFixed(1)} ms, then ${times.length} with ${rest}`);
  }
}

async function sound(game) {
  await game.load(eavesdrop);
  await game.page.emulateCPUThrottling(2);
  await game.choose("Classic");
  await until(() => game.page.evaluate(() => window.loudness() > 0.01));
  const stats = () => game.page.evaluate(() => window.source.context.playbackStats?.toJSON());
  await sleep(2000);
  const before = await stats();
  for (const end = Date.now() + 1000 * SOUND_SECONDS; Date.now() < end; await sleep(100)) {
    await game.keys.press("Space", { delay: 100 });
  }
  const after = await stats();
  const gained = (name) => (after ? +(after[name] - before[name]).toFixed(3) : "?");
  console.log(`Sound at half speed: ${gained("underrunEvents")} gaps, ${gained("underrunDuration")} s of ${gained("totalDuration")} s`);

  // Chromium throttles only the page's thread, so the mixer is timed there too.
  await game.visit(() => (window.requestAnimationFrame = () => 0));
  await game.probe();
  const load = await game.page.evaluate(async () => {
    const { IMPORTS, Mixer, SAMPLE_RATE } = await import(new URL("mixer.js", document.querySelector("script").src));
    const mixer = new Mixer(await WebAssembly.instantiate(window.module, IMPORTS));
    const [block, seconds] = [[new Float32Array(128), new Float32Array(128)], 20];
    const begun = performance.now();
    for (let count = 0; count < (seconds * SAMPLE_RATE) / 128; count++) {
      // The Warden's piece with its layer of danger, and ten effects a second.
      if (count % 37 === 0) mixer.follow({ music: [4, 1, 1, 1, -1], cues: [[(count / 37) % 40, 1, 1, 0]] });
      mixer.fill(block);
    }
    return (performance.now() - begun) / 1000 / seconds;
  });
  console.log(`The mixer at half speed: ${(100 * load).toFixed(1)}% of real time`);
}

try {
  console.log(`${await browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  console.log(`The site: ${(Buffer.concat([...filesIn(SITE).values()]).length / 1e6).toFixed(2)} MB`);
  const times = [];
  while (times.length < VISITS) times.push(await inNewTab(start));
  console.log(`The first press at 20 Mbit/s: ${median(times).toFixed(2)} s (${times.map((time) => time.toFixed(2)).join(", ")})`);
  await inNewTab(frames);
  await inNewTab(solving);
  await inNewTab(sound);
} finally {
  await browser.close();
}
