// Loads the game, and says why where it cannot. It is a plain script in older JavaScript, so that it
// also runs where the rest would not.
"use strict";

(function () {
  /** A module of one function that uses a vector. */
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  const MODULE = "emberdeep.wasm.xz";
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));

  /**
   * @param {string} message
   * @param {unknown} [cause]
   */
  function fail(message, cause) {
    part("message").textContent = message;
    part("details").textContent = cause instanceof Error ? cause.message : "";
    part("cover").hidden = part("reload").hidden = false;
    part("tools").hidden = progress.hidden = true;
    part("reload").onclick = () => location.reload();
    document.title = "Emberdeep - stopped";
  }

  async function compile() {
    const [response, unpack] = await Promise.all([fetch(new URL(MODULE, folder)), import("./unpack.js")]);
    if (!response.ok || !response.body) throw new Error(`${MODULE}: the server answered ${response.status}`);
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, next) {
        progress.value += chunk.length;
        next.enqueue(chunk);
      },
    });
    return unpack.compile(response.body.pipeThrough(counter));
  }

  async function load() {
    const [module, main] = await Promise.all([compile(), import("./main.js")]);
    const stop = (/** @type {unknown} */ cause) =>
      fail("The game has met an error of its own, and has stopped. What it had saved is safe.", cause);
    await main.start(module, stop).catch(stop);
  }

  if (location.protocol === "file:") {
    fail("A browser does not run the game from a file. Serve this folder, for example with `python3 -m http.server`.");
  } else if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD))) {
    fail("This browser cannot run the game, which needs WebAssembly with SIMD. Try a current Firefox, Chrome or Safari.");
  } else {
    part("message").textContent = "Loading…";
    load().catch((cause) => fail("The game did not load. Check the connection and reload, or try a newer browser.", cause));
  }
})();
