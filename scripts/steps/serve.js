// Clients start the proxy and wait for it. Most of that wait was Node finding and reading some 400 modules,
// so this one command is bundled, with the libraries that it needs before its first answer.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const ENTRY = "dist/cli/commands/serve.js";
const BUNDLED = /^(?:@modelcontextprotocol\/(?:client|core|server)|zod|yaml)(?:\/|$)/;

const leaveOut = {
  name: "leave-out",
  setup({ onResolve }) {
    // main.js must know the command's errors by their class, and package.js finds files from where it lies.
    onResolve({ filter: /^\.\.?\/(?:.*\/)?(?:errors|package)\.js$/ }, ({ path, resolveDir }) =>
      /[\\/]dist[\\/]base[\\/]\w+\.js$/.test(join(resolveDir, path))
        ? { path: `../base/${basename(path)}`, external: true }
        : undefined,
    );
    onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
      BUNDLED.test(path) || importer.includes("node_modules") ? undefined : { path, external: true },
    );
  },
};

const { metafile } = await build({
  entryPoints: [`./${ENTRY}`],
  outdir: "dist/serve",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "es2023",
  minifyWhitespace: true,
  lineLimit: 160,
  metafile: true,
  plugins: [leaveOut],
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});
writeFileSync(ENTRY, 'export { define } from "../../serve/serve.js";\n');

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
);
const licences = [...packages].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`),
);
writeFileSync("dist/serve/LICENSES.txt", licences.join("\n\n"));
