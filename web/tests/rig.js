// Real browsers, and a player's hands on the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { ROOT, serve } from "./site.js";

const PATIENCE = 90_000;
/** It is won only with a jump, and no death is possible. */
export const STEP = "name: Step\nrules: modern\n#......#\n#......#\n#......#\n#.....o#\n#@..####\n########\n";

/** A level that is won by running right. Names of different lengths give different levels. */
export function walk(name) {
  const ground = "#".repeat(name.length + 2);
  return `name: ${name}\nrules: modern\n${".".repeat(ground.length)}\n@${".".repeat(name.length)}o\n${ground}\n`;
}

function find(name) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  return process.env[name.toUpperCase()] ?? onPath.find(existsSync) ?? assert.fail(`${name} is not installed`);
}

export function launch(name, args = []) {
  const options = { executablePath: find(name), timeout: PATIENCE, defaultViewport: { width: 640, height: 360 } };
  if (name === "firefox") return puppeteer.launch({ ...options, browser: "firefox" });
  const quiet = ["--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({ ...options, args: [...quiet, ...asRoot, ...args] });
}

/** Waits until `look` gives something true, and gives that. */
export async function until(look, describe = () => look) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`it never came about: ${await describe()}`);
}

/** Runs the desktop's program with its saves in `home`. */
export function desktop(home, ...args) {
  const env = { ...process.env, EMBERDEEP_HOME: home };
  return execFileSync(join(ROOT, "target/debug/emberdeep"), args, { env, encoding: "utf8", stdio: "pipe" });
}

/**
 * Gives a `test` for one browser. Each such test has a host, a profile and a folder of its own, and
 * fails on any error in the console or any request of another host. `tab` opens another tab, and
 * `stranger` one in a fresh profile.
 */
export function testsIn(name, args = ["--disable-gpu"]) {
  let browser;
  before(async () => (browser = await launch(name, args)));
  after(() => browser?.close());
  return (title, body) =>
    test(title, async () => {
      const [site, folder] = [await serve(), mkdtempSync(join(tmpdir(), "emberdeep-"))];
      const downloadBehavior = name === "chromium" ? { policy: "allow", downloadPath: folder } : undefined;
      const [errors, profiles] = [[], []];
      const tab = async (profile = profiles[0]) => new Tab(await profile.newPage(), site, folder, errors);
      const stranger = async () => {
        profiles.push(await browser.createBrowserContext({ downloadBehavior }));
        return tab(profiles.at(-1));
      };
      try {
        await body({ site, folder, errors, tab, stranger, game: await stranger() });
        assert.deepEqual(errors, []);
      } finally {
        site.close();
        for (const profile of profiles) await profile.close();
        rmSync(folder, { recursive: true });
      }
    });
}

export class Tab {
  constructor(page, site, folder, errors) {
    Object.assign(this, { page, site, folder, keys: page.keyboard });
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("request", (request) => request.url().startsWith(site.url) || errors.push(request.url()));
  }

  /** `prepare` runs in the page before its own scripts. */
  async visit(prepare) {
    if (prepare) await this.page.evaluateOnNewDocument(prepare);
    await this.page.bringToFront();
    await this.page.goto(this.site.url);
  }

  async load(prepare) {
    await this.visit(prepare);
    await this.screen("Title");
  }

  /** Waits until what `read` finds in the page has `wanted` in it. */
  async expect(wanted, read, ...args) {
    const now = async () => String(await this.page.evaluate(read, ...args));
    await until(async () => (await now()).includes(wanted), async () => `${wanted}, but ${await now()}`);
  }

  screen = (name) => this.expect(`[${name}]`, () => `[${document.body.dataset.screen}]`);
  title = (text) => this.expect(`[${text}]`, () => `[${document.title}]`);
  text = (id, text) => this.expect(text, (id) => document.getElementById(id).textContent, id);
  stored = (key, text) => this.expect(text, (key) => localStorage.getItem(`emberdeep/${key}`), key);

  words = () => this.page.$eval("#words", (element) => element.textContent);

  /** Moves down the menu to the item with this label, and confirms it. */
  async choose(label) {
    const isChosen = async () => (await this.words()).startsWith(`> ${label}`);
    await until(async () => (await isChosen()) || this.keys.press("ArrowDown"), this.words);
    await this.keys.press("Enter");
  }

  /** Presses keys one after another, each named as a hint does: `Space`, `T` or `Ctrl+Shift+Z`. */
  async press(...chords) {
    for (const chord of chords) {
      const keys = chord.split("+").map((key) => ({ Ctrl: "Control", Esc: "Escape" })[key] ?? key.replace(/^[A-Z]$/, "Key$&"));
      for (const key of keys) await this.keys.down(key);
      for (const key of keys.reverse()) await this.keys.up(key);
    }
  }

  /** Saves a screenshot, if `EMBERDEEP_SHOTS` names a folder for them. */
  async show(name) {
    if (!process.env.EMBERDEEP_SHOTS) return;
    // A wipe may still cover the screen.
    await sleep(700);
    await this.page.screenshot({ path: join(process.env.EMBERDEEP_SHOTS, `${name}.png`) });
  }

  /** Drops a file, as the system does. */
  async drop(name, text) {
    const session = await this.page.createCDPSession();
    const data = { items: [], files: [this.write(name, text)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /** Clicks a button of the Files dialog. */
  async files(button) {
    await this.page.click("#show-files");
    await this.page.click(button);
  }

  async pick(button, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.files(button)]);
    await chooser.accept([path]);
  }

  async downloaded(name) {
    const path = join(this.folder, name);
    return until(() => existsSync(path) && readFileSync(path).length > 0 && readFileSync(path), () => name);
  }

  /** Drops a level that is won by running right, and wins it. */
  async win(name) {
    await this.drop(`${name}.txt`, walk(name));
    await this.title(`Emberdeep - ${name}`);
    await this.runRight();
  }

  async runRight() {
    await this.keys.down("ArrowRight");
    await this.screen("Results");
    await this.keys.up("ArrowRight");
  }

  /** Makes a second game in the page, and names its function for messages `window.call`. */
  async probe() {
    await this.page.evaluate(async () => {
      const folder = document.querySelector("script").src;
      const { instantiate } = await import(new URL("module.js", folder));
      const { compile } = await import(new URL("unpack.js", folder));
      window.module = await compile((await fetch(new URL("emberdeep.wasm.xz", folder))).body);
      window.call = await instantiate(window.module);
    });
  }
}

/** For `Tab.load`: `window.loudness()` then gives the highest sample lately sent to the speakers. */
export function eavesdrop() {
  const { connect } = AudioNode.prototype;
  window.loudness = () => -1;
  AudioNode.prototype.connect = function (destination) {
    const analyser = connect.call(this, new AnalyserNode(this.context));
    const samples = new Float32Array(analyser.fftSize);
    window.source = this;
    window.loudness = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs)));
    return connect.call(this, destination);
  };
}

/** For `Tab.load`: `window.pad` is then a standard pad, and `window.tap` presses one of its buttons. */
export function plugIn() {
  window.rumbles = [];
  window.pad = {
    index: 0,
    connected: true,
    mapping: "standard",
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0, 0, 0],
    vibrationActuator: { playEffect: async (_, effect) => window.rumbles.push(effect) },
  };
  navigator.getGamepads = () => [null, window.pad];
  const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  window.tap = async (button) => {
    for (const pressed of [true, false]) {
      window.pad.buttons[button].pressed = pressed;
      await frames();
    }
  };
}
