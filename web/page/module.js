// Carries messages to and from the game's module. `src/web/bridge.rs` is the other side.

import * as storage from "./storage.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** How long a download has to begin, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/**
 * Makes a game, and gives the function that sends it a message. A reply's pixels last until the next
 * message. A panic is thrown, and the game is then of no more use.
 * @param {WebAssembly.Module} module
 */
export async function instantiate(module) {
  /** @type {{ value: unknown, pixels?: Pixels }} */
  let reply;
  let answer = new Uint8Array();
  // The module's addresses arrive as signed numbers.
  const bytesAt = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8ClampedArray(exports.memory.buffer, at >>> 0, length);

  /**
   * @param {Question} question
   * @param {Pixels} bytes
   */
  function serve(question, bytes) {
    switch (question.type) {
      case "reply":
        reply = { value: question.value, pixels: bytes.length > 0 ? bytes : undefined };
        return null;
      case "read":
        return storage.read(question.key);
      case "write":
        return storage.write(question.key, decoder.decode(bytes));
      case "remove":
        return storage.remove(question.key);
      case "changed":
        return storage.changed(question.key);
      case "keys":
        return storage.keys();
      case "download":
        return download(question.name, bytes);
      case "panic":
        throw new Error(question.text);
    }
  }

  const page = {
    /** @type {(json: number, jsonLength: number, bytes: number, bytesLength: number) => number} */
    page_ask(json, jsonLength, bytes, bytesLength) {
      const value = serve(JSON.parse(decoder.decode(bytesAt(json, jsonLength))), bytesAt(bytes, bytesLength));
      answer = encoder.encode(value === null ? "" : JSON.stringify(value));
      return answer.length;
    },
    page_answer: (/** @type {number} */ into) => bytesAt(into, answer.length).set(answer),
    page_milliseconds: () => performance.now(),
  };
  const exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { page })).exports);
  exports.shell_start();

  /**
   * @param {Message | { type: "shader", name: string }} message
   * @param {Uint8Array} attachment
   */
  return (message, attachment = new Uint8Array()) => {
    const json = encoder.encode(JSON.stringify(message, wellFormed));
    const length = json.length + attachment.length;
    const inbox = bytesAt(exports.shell_inbox(length), length);
    inbox.set(json);
    inbox.set(attachment, json.length);
    exports.shell_receive(json.length);
    return reply;
  };
}

/**
 * A file's name or a key's may hold half of a character, which no string of Rust's can.
 * @param {string} _
 * @param {unknown} value
 */
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

/**
 * @param {string} name
 * @param {Pixels | string} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  return null;
}
