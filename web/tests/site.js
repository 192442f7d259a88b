// A static host for the built site, as bare as any: it serves from a folder of its own, compresses
// nothing, and sends no special headers.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/** The bytes of each file under `folder`, by its path from there. */
export function filesIn(folder) {
  const walk = (path) =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? walk(join(path, entry.name)) : [join(path, entry.name)],
    );
  return new Map(walk(folder).map((path) => [relative(folder, path), readFileSync(path)]));
}

/** How many bytes a first visit fetches at most. */
export function firstLoad() {
  return Buffer.concat([...filesIn(SITE)].flatMap(([name, bytes]) => (name.includes("code-editor") ? [] : [bytes]))).length;
}

/** A test may change the result's `files`, or give it a `send` of its own. */
export async function serve() {
  const site = { files: filesIn(SITE), send: (response, bytes) => response.end(bytes) };
  const server = createServer((request, response) => {
    const name = request.url.startsWith(FOLDER) && (request.url.slice(FOLDER.length) || "index.html");
    const bytes = site.files.get(name);
    if (!bytes) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    site.send(response, bytes, name);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
