// The editor with each device, its files and its drafts.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { WINDOW, asHinted, clipboard, comeBack, count, edit, fromMenu, move, rows, take } from "./maker.js";
import { plugIn, testsIn, until, walk } from "./rig.js";

const test = testsIn("chromium");
/** Open air in a new level, in the window's pixels. */
const [X, Y] = [WINDOW.width / 2, WINDOW.height / 2 - 60];

/** The columns in which the level has lava. */
const lava = async (game) => (await rows(game)).flatMap((row) => [...row.matchAll(/\+/g)].map(({ index }) => index));

test("a level with a key and a door is made from the hints, proved, played, shared and opened by a stranger", async ({ game, site, tab, stranger }) => {
  await edit(game);
  await game.show("1-new-level");
  await take(game, "Door");
  await move(game, "Right", 14);
  for (let row = 0; row < 13; row++) {
    await asHinted(game, "Paint");
    await move(game, "Up", row < 12 ? 1 : 0);
  }
  await game.text("words", "Impossible");
  await game.show("2-impossible-without-a-key");

  await take(game, "Key");
  await move(game, "Down", 12);
  await move(game, "Right", 4);
  await asHinted(game, "Paint");
  assert.equal(await count(game, "k"), 1);
  await asHinted(game, "Undo");
  assert.equal(await count(game, "k"), 0);
  await move(game, "Left", 14);
  await asHinted(game, "Paint");
  await game.text("words", "Winnable");
  await game.show("3-winnable");

  await fromMenu(game, "Save");
  await game.keys.type("First door\n");
  await game.stored("levels/first-door.txt", "@......k.........D.");
  await fromMenu(game, "Play from the start");
  await game.title("Emberdeep - First door");
  await game.keys.down("ArrowRight");
  await game.text("words", "Won in");
  await game.keys.up("ArrowRight");
  await fromMenu(game, "Share");
  await game.text("words", "Copied a link, with your run");
  await game.show("4-shared");
  const link = await clipboard(await tab());
  assert.ok(link.startsWith(`${site.url}#ember1:`), link);

  const friend = await stranger();
  await friend.page.setViewport(WINDOW);
  await friend.page.goto(link);
  await friend.title("Emberdeep - First door");
  await friend.show("5-link-in-a-fresh-profile");
  await friend.runRight();
  await friend.show("6-won-by-the-friend");
  await friend.stored("levels/First door.txt", link.split("#")[1]);
});

test("the mouse paints, erases, picks, scrolls and zooms, and the browser does none of its own", async ({ game }) => {
  await edit(game, () => {
    window.left = [];
    for (const type of ["contextmenu", "wheel", "auxclick", "paste"]) {
      addEventListener(type, (event) => (type === "paste" || !event.defaultPrevented) && window.left.push(type));
    }
  });
  const { mouse } = game.page;
  const drag = async (button, across) => {
    await mouse.move(X, Y);
    await mouse.down({ button });
    await mouse.move(X + across, Y, { steps: 3 });
    await mouse.up({ button });
  };
  await take(game, "Lava");
  // A cell is 32 of the window's pixels.
  await drag("left", 4 * 32);
  const [first] = await lava(game);
  assert.deepEqual(await lava(game), [0, 1, 2, 3, 4].map((cells) => first + cells));
  await game.show("mouse");
  await drag("right", 3 * 32);
  assert.deepEqual(await lava(game), [first + 4]);

  await game.press("Digit1");
  await mouse.click(X + 4 * 32, Y, { button: "middle" });
  await mouse.wheel({ deltaX: -200 });
  await mouse.click(X, Y);
  assert.deepEqual(await lava(game), [first - 6, first + 4]);

  // The hints name keys again once an arrow is used.
  await game.press("ArrowUp");
  await take(game, "Ledge");
  await game.keys.down("Control");
  await mouse.wheel({ deltaY: 100 });
  await game.keys.up("Control");
  await drag("left", 2 * 32);
  assert.equal(await count(game, "-"), 5);
  assert.deepEqual(await game.page.evaluate(() => window.left), []);
});

test("the page's buttons keep off the editor's, and Shift+Tab reaches them", async ({ game }) => {
  const covers = () => document.elementFromPoint(innerWidth - 30, 18).id;
  await edit(game);
  await game.expect("fullscreen", covers);
  await game.page.setViewport({ width: 1280, height: 720 });
  await game.expect("frame", covers);
  await game.show("a-window-with-no-margin");
  await until(async () => (await game.press("Shift+Tab"), game.page.evaluate(() => document.activeElement.closest("#tools") !== null)));
  await game.expect("fullscreen", covers);
});

test("shortcuts are the editor's and go by the layout, and Tab plays and comes back", async ({ game, tab }) => {
  await edit(game, () => addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)));
  const session = await game.page.createCDPSession();
  const withCtrl = async (key, code) => {
    for (const type of ["rawKeyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers: 2 });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Control", code: "ControlLeft" });
    return game.page.evaluate(() => window.wasTaken);
  };
  await take(game, "Lava");
  await game.press("Space", "ArrowRight", "Space");
  // German, Russian and French keyboards.
  for (const [key, code, left] of [["z", "KeyY", 1], ["y", "KeyZ", 2], ["я", "KeyZ", 1], ["y", "KeyY", 2], ["z", "KeyW", 1]]) {
    assert.ok(await withCtrl(key, code), key);
    assert.equal(await count(game, "+"), left, key);
  }
  await game.press("Ctrl+Shift+Z");
  assert.equal(await count(game, "+"), 2);
  assert.ok(!(await withCtrl("l", "KeyL")));

  await game.press("S", "Space", "ArrowLeft", "Space", "Ctrl+C", "ArrowUp", "ArrowUp");
  assert.equal((await clipboard(await tab())).trim(), "++");
  await comeBack(game);
  await game.press("Ctrl+V");
  await asHinted(game, "Put it down");
  assert.equal(await count(game, "+"), 4);

  for (const screen of ["Play", "Editor"]) {
    await game.press("Tab");
    await game.screen(screen);
  }
  assert.ok(await withCtrl("s", "KeyS"));
  await game.text("words", "Name the level");
});

test("text takes dead keys, AltGr and an input method, and stays text", async ({ game }) => {
  await edit(game);
  const session = await game.page.createCDPSession();
  const key = async (event) => {
    for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { ...event, type });
  };
  const elements = await game.page.$$eval("*", (all) => all.length);
  await game.press("Ctrl+S");
  await game.keys.type("<b>Cafx");
  await game.press("Backspace");
  // A dead key as on a Mac or under Linux, and then one as under Windows.
  await key({ key: "Dead", code: "Equal", windowsVirtualKeyCode: 229 });
  await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await game.expect("0", () => getComputedStyle(document.activeElement).opacity);
  await session.send("Input.insertText", { text: "é" });
  await key({ key: "Dead", code: "Backquote" });
  await key({ key: "ô", code: "KeyO", text: "ô" });
  await key({ key: "z", code: "KeyY", text: "z" });
  await game.text("words", "Text: <b>Caféôz\n");
  // This Enter belongs to the input method.
  await session.send("Input.imeSetComposition", { text: "ほら", selectionStart: 2, selectionEnd: 2 });
  await game.expect("1", () => getComputedStyle(document.activeElement).opacity);
  await key({ key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "洞" });
  // Windows reports AltGr as Ctrl with Alt.
  await key({ key: "ś", code: "KeyS", modifiers: 3 });
  await session.send("Input.insertText", { text: "ś" });
  await game.press("Enter");
  await game.stored("levels/b-caféôz洞ś.txt", "name: <b>Caféôz洞ś\n");
  await game.press("P");
  await game.title("Emberdeep - <b>Caféôz洞ś");
  assert.equal(await game.page.$$eval("*", (all) => all.length), elements);
});

test("a pad paints, undoes, plays and types a name", async ({ game }) => {
  const [SOUTH, EAST, BUMPER, SELECT, START, DOWN, RIGHT] = [0, 1, 5, 8, 9, 13, 15];
  const tap = async (...buttons) => {
    for (const button of buttons) await game.page.evaluate((button) => window.tap(button), button);
  };
  await edit(game, plugIn);
  await tap(BUMPER, SOUTH, RIGHT, SOUTH, EAST);
  assert.equal(await count(game, "-"), 1);
  for (const screen of ["Play", "Editor"]) {
    await tap(START);
    await game.screen(screen);
  }
  await tap(SELECT);
  await until(async () => (await game.words()).startsWith("> Save") || tap(DOWN));
  await tap(SOUTH, SOUTH, RIGHT, SOUTH);
  await game.show("typing-with-a-pad");
  await tap(START);
  await game.stored("levels/ab.txt", "@..-.");
});

test("a finger paints, a long press erases, and two fingers scroll and paint nothing", async ({ game }) => {
  await edit(game, undefined, { ...WINDOW, hasTouch: true });
  const { touchscreen } = game.page;
  await take(game, "Lava");
  const finger = await touchscreen.touchStart(X, Y);
  await finger.move(X + 32, Y);
  await finger.end();
  await game.text("notice", "Rest a finger first to erase");
  const [first] = await lava(game);
  assert.deepEqual(await lava(game), [first, first + 1]);
  const resting = await touchscreen.touchStart(X, Y);
  await sleep(600);
  await resting.end();
  assert.deepEqual(await lava(game), [first + 1]);

  const two = [await touchscreen.touchStart(X, Y - 100), await touchscreen.touchStart(X, Y + 100)];
  for (const [number, finger] of two.entries()) await finger.move(X + 96, Y - 100 + 200 * number);
  for (const finger of two) await finger.end();
  await touchscreen.tap(X, Y);
  assert.deepEqual(await lava(game), [first - 3, first + 1]);
  await game.show("touch");
});

test("a level is downloaded, and a file is picked or dropped to edit a copy of it", async ({ game }) => {
  const text = walk("Stroll").replace("rules", "mood: calm\nrules").replaceAll("\n", "\r\n");
  await edit(game);
  const [chooser] = await Promise.all([game.page.waitForFileChooser(), fromMenu(game, "Open", "A file on this device")]);
  await chooser.accept([game.write("given.txt", text)]);
  await game.text("words", "This is a copy of Stroll");
  await game.press("ArrowUp", "Space");
  await game.press("Escape");
  await game.show("menu");
  await game.choose("Download");
  const edited = text.replace("........", "...#....");
  assert.equal(String(await game.downloaded("stroll.txt")), edited);

  await game.drop("unfinished.txt", "name: No lamp\nrules: ember\n....\n.@..\n####\n");
  await game.choose("Save them");
  await game.stored("levels/stroll.txt", edited);
  await game.text("words", "Place a lamp");
  await game.press("Ctrl+S");
  await game.stored("levels/no-lamp.txt", ".@..");
  await game.page.click("#show-files");
  await game.show("files");
  await game.page.click("#levels button");
  assert.match(String(await game.downloaded("no-lamp.txt")), /^name: No lamp\n/);
  await game.press("Escape");
  await game.expect("stage", () => document.activeElement.id);
  await fromMenu(game, "Open", "Stroll");
  await game.title("Emberdeep - editor - stroll.txt");
});

test("leaving with changes asks, and a closed tab's newest draft is offered", async ({ game, tab }) => {
  const asked = [];
  await edit(game);
  game.page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
  await edit(game);
  assert.deepEqual(asked, []);
  await game.press("Space", "Tab");
  await game.screen("Play");
  await game.page.evaluate(() => void setTimeout(() => location.reload()));
  await until(() => asked.includes("beforeunload"));
  await game.page.close();

  // With no frames, only the closing itself can write this one's draft.
  const second = await tab();
  await edit(second);
  await second.choose("Not now");
  await take(second, "Lava");
  await second.page.evaluate(() => new Promise((done) => (window.requestAnimationFrame = done)));
  await second.press("Space");
  await second.page.close();

  const third = await tab();
  await edit(third);
  await third.show("a-draft-is-offered");
  await third.choose("Recover them");
  await third.press("Ctrl+S");
  await third.keys.type("Found\n");
  await third.stored("levels/found.txt", "@..+.");
  await third.stored("drafts/untitled-2.json", "null");
  await third.stored("drafts/untitled.json", "@..#.");
});

test("with storage forbidden the editor says so, and still downloads the level", async ({ game }) => {
  await edit(game, () => Object.defineProperty(window, "localStorage", { get: () => undefined }));
  await game.press("Space", "Ctrl+S");
  await game.keys.type("Kept\n");
  await game.text("words", "Not saved");
  await fromMenu(game, "Download");
  assert.match(String(await game.downloaded("kept.txt")), /@\.\.#\./);
});

test("the solver works only in frames, so no number of a mouse's moves gives it time", async ({ game }) => {
  await game.visit(() => (window.requestAnimationFrame = () => 0));
  await game.screen("Title");
  await game.probe();
  const [moved, framed] = await game.page.evaluate(() => {
    const press = (code) => [true, false].map((down) => window.call({ type: "key", code, key: code, down }).value)[1];
    while (!press("ArrowDown").words.startsWith("> Level editor"));
    press("Enter");
    const after = (message) => Array.from({ length: 500 }, () => window.call(message).value.words).pop();
    return [after({ type: "gesture", gesture: { point: [300, 100] } }), after({ type: "frame", seconds: 0.016, mayDraw: false })];
  });
  assert.match(moved, /Looking for a way/);
  assert.match(framed, /Winnable/);
});
