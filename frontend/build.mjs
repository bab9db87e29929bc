// Writes the bundle, or with --check fails unless the committed one matches the source.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const BUNDLE = new URL("../custom_components/respite/www/respite-card.js", import.meta.url);
const LIMIT_BYTES = 92_000;

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/index.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  plugins: [
    { name: "minified-css", setup: importStylesAsMinifiedText },
    { name: "every-language", setup: importEveryLanguage },
  ],
  legalComments: "none",
  banner: {
    js: "/*! Respite card, MIT. Includes Lit (BSD-3-Clause, Copyright 2017 Google LLC) and Material Design Icons (Apache-2.0, Pictogrammers). */",
  },
  write: false,
});
const fresh = Buffer.from(outputFiles[0].contents);

if (fresh.length >= LIMIT_BYTES) {
  fail(`The bundle is ${fresh.length} bytes; it must stay under ${LIMIT_BYTES}.`);
} else if (!process.argv.includes("--check")) {
  writeFileSync(BUNDLE, fresh);
} else if (!fresh.equals(readFileSync(BUNDLE))) {
  fail("The committed bundle differs from the source. Run `npm run build`.");
}
console.log(`respite-card.js: ${fresh.length} bytes`);

function importStylesAsMinifiedText(bundler) {
  bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
    const sheet = await build({
      entryPoints: [path],
      minify: true,
      target: "safari16",
      write: false,
    });
    return { contents: sheet.outputFiles[0].text, loader: "text" };
  });
}

function importEveryLanguage(bundler) {
  const resolveDir = `${import.meta.dirname}/src/languages`;
  const files = readdirSync(resolveDir).filter((name) => !/^index\.|\.d\.ts$/.test(name));
  const imports = files.sort().map((name, index) => `import l${index} from "./${name}";`);
  const contents = `${imports.join("")} export default [${files.map((_, i) => `l${i}`)}];`;
  bundler.onResolve({ filter: /^every-language$/ }, ({ path }) => ({ path, namespace: path }));
  bundler.onLoad({ filter: /./, namespace: "every-language" }, () => ({ contents, resolveDir }));
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
