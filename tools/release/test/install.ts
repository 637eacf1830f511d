import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import ts from "typescript";
import { ROOT, readManifest } from "../src/workspace.js";

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/**
 * Lays out in `home` what `npm install` would: only the files that the root package ships, its declared dependencies,
 * and its commands. It needs no registry.
 */
export function install(home) {
  const { name, files, bin, dependencies } = readManifest(".");
  const modules = join(home, "node_modules");
  for (const file of [...files, "package.json"])
    cpSync(join(ROOT, file), join(modules, name, file), { recursive: true });
  for (const dependency of Object.keys(dependencies)) {
    link(realpathSync(join(ROOT, "node_modules", dependency)), join(modules, dependency));
  }
  for (const [command, script] of Object.entries(bin))
    link(join(modules, name, script), join(modules, ".bin", command));
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  cpSync(join(ROOT, "examples"), join(home, "examples"), { recursive: true });
}

/** Runs a line of shell in `home`, with the installed commands on PATH. */
export function shell(home, line) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", line], {
    cwd: home,
    encoding: "utf8",
    timeout: 110_000,
    maxBuffer: 1 << 28,
    env: { ...process.env, PATH: join(home, "node_modules/.bin") + delimiter + process.env.PATH },
  });
  return { code: status, out: stdout, err: stderr };
}

/** What a strict compiler says of a user's files and of the declarations that they reach. */
export function typeErrors(files, environment) {
  const { options } = ts.convertCompilerOptionsFromJson(
    { strict: true, noEmit: true, target: "ES2023", module: "NodeNext", ...environment },
    ROOT,
  );
  const program = ts.createProgram(files, options);
  const isOurs = ({ fileName }) => files.includes(fileName) || fileName.includes("/node_modules/gridwright/");
  return program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file))
    .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
}

export const IN_NODE = { lib: ["ES2023"], types: ["node"], typeRoots: ["node_modules/@types"] };
export const IN_BROWSER = { lib: ["ES2023", "DOM"], types: [] };
