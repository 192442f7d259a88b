// For `scripts/web`: writes each of the page's files that uses packages into a folder, as one file
// that holds them. The code editor's licences go beside it, and the unpacker has its own within it.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const LICENCES = "code-editor-licences.txt";
const [here, folder] = [fileURLToPath(new URL(".", import.meta.url)), resolve(process.argv[2])];
const options = { absWorkingDir: here, outdir: folder, bundle: true, minify: true, format: "esm", target: "es2022" };

await build({ ...options, entryPoints: ["page/unpack.js"] });
const { metafile } = await build({
  ...options,
  entryPoints: ["page/code-editor.js"],
  metafile: true,
  banner: { js: `// This holds CodeMirror. See ${LICENCES}.` },
});
const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/(?<=^node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []));
const licence = (name) => `${name}\n\n${readFileSync(join(here, "node_modules", name, "LICENSE"), "utf8")}`;
writeFileSync(join(folder, LICENCES), [...packages].sort().map(licence).join("\n\n"));
