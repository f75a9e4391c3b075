// Bundles the styles and scripts with esbuild. Usage: node bundle.mjs CHECKOUT JOB_FOLDER
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [root, job] = process.argv.slice(2);
const require = createRequire(join(root, "package.json"));
const { build } = require("esbuild");
const browsers = Object.entries(require("./package.json").browsers).map((pair) => pair.join(""));

// Few languages need these letters, so they are files, fetched by their unicode-range.
const rareLetters = {
  name: "rare-letters",
  setup: ({ onLoad }) =>
    onLoad({ filter: /latin-ext.*\.woff2$/ }, ({ path }) => ({ contents: readFileSync(path), loader: "file" })),
};

const bundle = (entryPoints, options) =>
  build({
    entryPoints,
    absWorkingDir: root,
    outdir: join(job, "answer"),
    bundle: true,
    minify: true,
    preserveSymlinks: true, // the same bytes wherever node_modules really is
    target: browsers,
    logLevel: "error",
    ...options,
  });

const inline = Object.fromEntries([".svg", ".png", ".webp", ".woff2"].map((type) => [type, "dataurl"]));

await Promise.all([
  bundle(["static/css/site.css"], { loader: inline, plugins: [rareLetters], assetNames: "assets/[name]-[hash]" }),
  bundle(["static/js/head.js"], { format: "iife", target: "es5" }),
  bundle(["static/js/early.js"], { format: "iife" }),
  bundle(["static/js/start.js", "static/js/interpreter.js"], { format: "esm" }),
]).catch(() => process.exit(1)); // esbuild has said why
