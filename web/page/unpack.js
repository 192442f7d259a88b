// Compiles the game's module while it arrives. It comes packed with xz, which makes it a fifth smaller
// than gzip would, and which no browser unpacks by itself.

import { XzReadableStream } from "xz-decompress";

/** @param {ReadableStream<Uint8Array>} packed */
export function compile(packed) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(packed), { headers }));
}
