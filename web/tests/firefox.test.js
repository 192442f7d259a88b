import { testsIn, walk } from "./rig.js";

const test = testsIn("firefox");

test("Firefox loads the game, wins a level, pauses, and finds the save after a reload", async ({ game }) => {
  await game.load();
  await (await game.page.$("#picker")).uploadFile(game.write("walk.txt", walk("Walk")));
  await game.title("Emberdeep - Walk");
  await game.page.focus("#show-files");
  await game.title("Emberdeep - Walk - paused");
  await game.page.mouse.click(50, 200);
  await game.keys.press("Escape");
  await game.runRight();
  await game.load();
  await game.choose("Your levels");
  await game.text("words", "Walk: 0:0");
});
