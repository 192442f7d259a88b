// Dropped and picked files, and the Files dialog. What a file is, is for the game to find out.

import { onClick, part, stage } from "./dom.js";
import { download } from "./module.js";
import * as storage from "./storage.js";

/** One byte more than the game reads, so that it can tell that a file is too large. */
const MOST_BYTES = (16 << 20) + 1;
const LEVELS = "levels/";

/**
 * @param {Send} send
 * @param {(name: string, bytes: Uint8Array) => void} openShader
 */
export function offerFiles(send, openShader) {
  const dialog = part("files", HTMLDialogElement);
  const picker = part("picker", HTMLInputElement);

  function backToGame() {
    dialog.close();
    stage.focus();
  }

  /** @param {File[]} files */
  async function open(files) {
    backToGame();
    for (const file of files) {
      try {
        const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
        if (/\.(glsl|wgsl)$/i.test(file.name)) openShader(file.name, bytes);
        else send({ type: "open", name: file.name }, bytes);
      } catch {
        send({ type: "notice", text: `${file.name}: this is a folder, or a file that cannot be read` });
      }
    }
  }

  onClick("show-files", () => {
    listLevels();
    dialog.showModal();
  });
  dialog.addEventListener("close", () => stage.focus());
  for (const id of ["open", "import"]) onClick(id, () => picker.click());
  for (const type of /** @type {const} */ (["export", "screenshot", "gif"])) {
    onClick(type, () => {
      backToGame();
      send({ type });
    });
  }
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]);
    // Or else the same file could not be picked again.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) open([...event.dataTransfer.files]);
  });
}

/** @param {Send} send */
export function pickFile(send) {
  try {
    part("picker", HTMLInputElement).showPicker();
  } catch {
    send({ type: "notice", text: "The browser lists its files only for a key or a click." });
  }
}

function listLevels() {
  const keys = storage.keys().filter((key) => key.startsWith(LEVELS));
  const rows = keys.sort().map((key) => {
    const file = key.slice(LEVELS.length);
    const name = Object.assign(document.createElement("span"), { textContent: file });
    const save = Object.assign(document.createElement("button"), { textContent: "Download" });
    save.addEventListener("click", () => download(file, storage.read(key) ?? ""));
    const remove = Object.assign(document.createElement("button"), { textContent: "Remove" });
    remove.addEventListener("click", () => {
      storage.remove(key);
      listLevels();
    });
    const row = document.createElement("li");
    row.append(name, save, remove);
    return row;
  });
  part("levels", HTMLElement).replaceChildren(...rows);
  part("kept", HTMLElement).hidden = rows.length === 0;
}
