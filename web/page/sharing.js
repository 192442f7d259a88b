// Levels that come and go as links, and the clipboard.

import { part, stage } from "./dom.js";

const PAGE = location.origin + location.pathname;

/** @param {Send} send */
export function followLinks(send) {
  function open() {
    if (/^#ember/i.test(location.hash)) send({ type: "link", code: location.hash.slice(1) });
  }
  send({ type: "address", url: PAGE });
  addEventListener("hashchange", open);
  open();
  // Unlike reading the clipboard, this needs no permission.
  addEventListener("paste", (event) => {
    if (!stage.contains(document.activeElement)) return;
    event.preventDefault();
    send({ type: "gesture", gesture: { paste: event.clipboardData?.getData("text/plain") ?? "" } });
  });
  part("by-hand", HTMLDialogElement).addEventListener("close", () => stage.focus());
}

/**
 * A browser refuses this without HTTPS, in some frames, and perhaps after a pad's press.
 * @param {string} text
 * @param {Send} send
 */
export async function copy(text, send) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!text.startsWith(PAGE)) return send({ type: "notice", text: "The browser keeps this off its clipboard. Use the editor's own Paste." });
    const link = Object.assign(part("link", HTMLTextAreaElement), { value: text });
    part("by-hand", HTMLDialogElement).showModal();
    link.select();
  }
}
