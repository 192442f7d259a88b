// For `scripts/web`: writes the code editor into a folder as one file, and beside it the licence of
// each package that went into it.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const LICENCES = "code-editor-licences.txt";
const [here, folder] = [fileURLToPath(new URL(".", import.meta.url)), resolve(process.argv[2])];

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["page/code-editor.js"],
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  banner: { js: `// This holds CodeMirror. See ${LICENCES}.` },
});
const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/(?<=^node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []));
const licence = (name) => `${name}\n\n${readFileSync(join(here, "node_modules", name, "LICENSE"), "utf8")}`;
writeFileSync(join(folder, LICENCES), [...packages].sort().map(licence).join("\n\n"));
