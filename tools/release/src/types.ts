// Writes the declarations of every library into dist/types, importing each other by relative path.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";
import { declarationPath, libraries, ROOT, SCOPE } from "./workspace.js";

const entries = libraries();
const outDir = join(ROOT, "dist/types");
const base = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile).config;
const { options } = ts.convertCompilerOptionsFromJson(base.compilerOptions, ROOT);

function withRelativeImports(file: string, text: string): string {
  return entries.reduce((result, library) => {
    const target = relative(dirname(file), join(ROOT, declarationPath(library))).replaceAll(sep, "/");
    return result.replaceAll(`"${SCOPE}${library.subpath}"`, `"${target.replace(/\.d\.ts$/, ".js")}"`);
  }, text);
}

const program = ts.createProgram(
  entries.map((library) => join(ROOT, library.source)),
  {
    ...options,
    // Mapped, so that the compiler takes the workspace's packages for source and not for dependencies.
    paths: Object.fromEntries(entries.map((library) => [SCOPE + library.subpath, [join(ROOT, library.source)]])),
    typeRoots: [join(ROOT, "node_modules/@types")],
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    rootDir: ROOT,
    outDir,
  },
);

rmSync(outDir, { recursive: true, force: true });
const { diagnostics } = program.emit(undefined, (file, text) => {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, withRelativeImports(file, text));
});
if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
