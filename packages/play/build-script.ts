// Turns the style sheets and the player's script into strings, so that a page can be made where no file can be read.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";

const pagePhrasebook: Plugin = {
  name: "page-phrasebook",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/phrasebook\.js$/ }, () => ({ path: resolve("src/view/page-phrasebook.ts") })),
};

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: ["chrome125", "firefox120", "safari17.5"],
    plugins: [pagePhrasebook],
    write: false,
  });
  return outputFiles[0].text;
}

function save(file: string, strings: Record<string, string>): void {
  const lines = Object.entries(strings).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  writeFileSync(file, lines.join(""));
}

/** The packages in the script are all under the MIT licence, so its terms are given once. */
function notice(): string {
  const licences = ["../../LICENSE", "node_modules/preact/LICENSE", "node_modules/fflate/LICENSE"].map((file) =>
    readFileSync(file, "utf8"),
  );
  const holders = ["Gridwright", "Preact", "fflate"].map(
    (name, at) => `${name}: ${/^Copyright.*/m.exec(licences[at])}`,
  );
  return `/*!\n${holders.join("\n")}\n\n${licences[0].slice(licences[0].indexOf("Permission"))}*/\n`;
}

save("src/view/styles.generated.ts", { STYLES: await bundle("styles/player.css") });
save("src/page/assets.generated.ts", {
  SCRIPT: notice() + (await bundle("src/view/page-script.ts")),
  PAGE_STYLES: await bundle("styles/page.css"),
});
