// A small command built on the kit, which the tests run as a real process.
import * as kit from "../src/index.js";

const program = kit.createCommand({ name: "demo", description: "Shows the kit", examples: [["demo a.txt", "copy"]] });
program.argument("<file>").option("-s, --size <WxH>", "a size", kit.size());
kit.addCommonOptions(program, { seed: true, output: ["txt", "json"], json: true, number: true });
kit.setAction(program, ([file]: [string], options: kit.CommonOptions & { size?: kit.Size }) => {
  const text = kit.readText(file);
  if (options.json) kit.printJson({ text, size: options.size, seed: kit.chooseSeed(options.seed) });
  else kit.saveFile(options.output?.path, text);
  return kit.EXIT.done;
});

const spin = kit.addSubcommand(program, { name: "spin", description: "Searches for ever", examples: [] });
spin.argument("<how>", "how to search", kit.oneOf(["quiet", "loud", "async"]));
kit.addCommonOptions(spin, { timeout: true, json: true });
kit.setAction(spin, async ([how]: [string], options: kit.CommonOptions) => {
  const stoppedBy = await kit.withSession({ timeout: options.timeout, label: "Spinning" }, async (session) => {
    kit.note("searching");
    if (how === "async") while (!session.aborted) await new Promise((resolve) => setTimeout(resolve, 5));
    else while (session.budget.spend()) if (how === "loud") kit.print(`step ${session.budget.steps}`);
    return session.stoppedBy;
  });
  kit.print(options.json ? JSON.stringify(stoppedBy) : `stopped by ${stoppedBy}`);
  return kit.EXIT.outOfTime;
});

function addBare(name: string, action: () => void): void {
  kit.setAction(kit.addSubcommand(program, { name, description: name, examples: [], runsBare: true }), () => {
    action();
    return kit.EXIT.done;
  });
}

addBare("crash", () => {
  kit.print("before");
  throw new TypeError("oops");
});
addBare("bar", () => {
  kit.withSession({ progress: true, label: "Working" }, (session) => session.showProgress({ steps: 1, fraction: 0.5 }));
  kit.print(kit.paint("done", "green"));
});
addBare("wait", () => {
  kit.withSession({}, (session) => session.budget.spend());
  kit.note("waiting");
  kit.readText("-");
});

await kit.runMain(program);
