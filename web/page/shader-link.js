// A shader as the part of a link after its `#`: `shader1:glsl:` or `shader1:wgsl:`, and then its text
// in UTF-8, packed as zlib and written in base64url. zlib's checksum tells a link that was damaged.

/** What the compiler takes. */
const MOST_BYTES = 1 << 20;
/** A browser unpacks all that it is given at once, and a byte can become a thousand. */
const PIECE = 256;
const TOO_LARGE = "the shader is larger than the limit of 1 MiB";
const DAMAGED = "it is cut short or mistyped";

/** @param {string} code */
export function isShaderCode(code) {
  return /^shader\d/.test(code);
}

/**
 * @param {string} language
 * @param {string} text
 */
export async function toCode(language, text) {
  const plain = new Blob([text]);
  if (plain.size > MOST_BYTES) throw new Error(TOO_LARGE);
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `shader1:${language}:${letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Throws the reason if it does not open.
 * @param {string} code
 */
export async function fromCode(code) {
  if (!/^shader1(?!\d)/.test(code)) throw new Error("it is from a newer version of the game");
  // Mail and chat programs escape characters, break lines, and take in the full stop of a sentence.
  const plain = code.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(/\s/g, "");
  const [, language, letters] = /^shader1:(glsl|wgsl):([\w-]+)/.exec(plain) ?? [];
  const bytes = await unpack(letters ?? "").catch(() => Promise.reject(new Error(DAMAGED)));
  if (bytes.size > MOST_BYTES) throw new Error(TOO_LARGE);
  return { language, text: await bytes.text() };
}

/**
 * Stops soon after the limit.
 * @param {string} letters
 */
async function unpack(letters) {
  const packed = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  let given = 0;
  const pieces = new ReadableStream({
    pull: (next) => (given < packed.length ? next.enqueue(packed.slice(given, (given += PIECE))) : next.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks);
}
