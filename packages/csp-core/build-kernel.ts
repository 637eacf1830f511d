// Compiles the AssemblyScript kernel into a TypeScript module, so that it loads with no file access on any platform.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = ["-O3", "--runtime", "stub", "--enable", "simd", "--noAssert", "--outFile", "kernel.wasm"];
let binary: Uint8Array | undefined;

const { error, stderr } = await asc.main(["assembly/index.ts", ...flags], {
  writeFile(_name: string, contents: Uint8Array | string): void {
    if (typeof contents !== "string") binary = contents;
  },
});
if (error !== null || binary === undefined) throw new Error(`the kernel did not compile:\n${stderr.toString()}`);

writeFileSync(
  "src/tables/kernel.generated.ts",
  `/** assembly/index.ts, compiled, in base64. */\nexport const KERNEL: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
