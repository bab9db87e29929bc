// Writes the bundles, or with --check fails unless the committed ones match the source.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const NOTICE =
  "/*! Respite card, MIT. Includes Lit (BSD-3-Clause, Copyright 2017 Google LLC), Material Design Icons (Apache-2.0, Pictogrammers) and home-assistant-js-websocket (Apache-2.0). */";

await bundle("src/loader.ts", "respite.js", 10_000);
await bundle("src/index.ts", "respite-card.js", 150_000, NOTICE);
await bundle("src/worker.js", "respite-worker.js", 1000);

async function bundle(source, name, limitBytes, notice = "") {
  const { outputFiles } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: [source],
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
    banner: { js: notice },
    write: false,
  });
  const fresh = Buffer.from(outputFiles[0].contents);
  const file = new URL(`../custom_components/respite/www/${name}`, import.meta.url);

  if (fresh.length >= limitBytes) {
    fail(`${name} is ${fresh.length} bytes; it must stay under ${limitBytes}.`);
  } else if (!process.argv.includes("--check")) {
    writeFileSync(file, fresh);
  } else if (!fresh.equals(readFileSync(file))) {
    fail(`The committed ${name} differs from the source. Run \`npm run build\`.`);
  }
  console.log(`${name}: ${fresh.length} bytes`);
}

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
