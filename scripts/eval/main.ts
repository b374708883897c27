import { Command, InvalidArgumentError } from "commander";
import { evaluate } from "./evaluate";
import { evaluateScenarios } from "./evaluate-scenarios";
import { modelVariables } from "./model-variables";
import { readSuites } from "./suite";

type Options = { sample?: number; seed: number; resume?: string; scenarios?: boolean };

const program = new Command("npm run eval --")
  .description(
    "Scores the configured reader (MODEL_* in the environment, else the built-in one) on a scratch instance.",
  )
  .argument("[folders...]", "each one suite, or a folder of suites")
  .option("--sample <count>", "this many cases, spread evenly over the suites", wholeNumber)
  .option("--seed <number>", "chooses the sample", wholeNumber, 1)
  .option("--resume <file>", "keeps each reply in this file, and skips the cases that it already has")
  .option("--scenarios", "holds the multi-turn scenarios, and grades what was read and written too")
  .action(run);

await program.parseAsync().catch((error: Error) => program.error(error.message));

async function run(folders: string[], options: Options): Promise<void> {
  if (folders.length === 0 && !options.scenarios) program.help({ error: true });
  const suites = folders.flatMap(readSuites);
  const model = modelVariables();
  if (suites.length > 0) console.log(await evaluate(suites, { ...options, model }));
  if (options.scenarios) console.log(await evaluateScenarios(model));
}

function wholeNumber(given: string): number {
  if (!/^\d+$/.test(given)) throw new InvalidArgumentError("Use a whole number.");
  return Number(given);
}
