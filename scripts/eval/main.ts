import { Command, InvalidArgumentError } from "commander";
import { evaluate, type Options as Evaluating } from "./evaluate";
import { evaluateScenarios } from "./evaluate-scenarios";
import { type Floor, floorOption } from "./floors";
import { modelVariables } from "./model-variables";
import { sampleCases } from "./sample-cases";
import { readSuites } from "./suite";

type Options = Pick<Evaluating, "resume" | "replies" | "data" | "wrong"> & {
  sample?: number;
  seed: number;
  scenarios?: boolean;
  atLeast?: Floor[];
  atMost?: Floor[];
};

const program = new Command("npm run eval --")
  .description(
    "Scores the configured reader (MODEL_* in the environment, else the built-in one) on a scratch instance. " +
      "It searches with the local models, or by words with MEANING_SEARCH=off.",
  )
  .argument("[folders...]", "each one suite, or a folder of suites")
  .option("--sample <count>", "this many cases, spread evenly over the suites", wholeNumber)
  .option("--seed <number>", "chooses the sample", wholeNumber, 1)
  .option("--resume <file>", "keeps each reply in this file, and skips the cases that it already has")
  .option("--replies <folder>", "replays a model's stored replies, and writes out the requests that have none")
  .option("--data <folder>", "keeps each suite's database, so that the next run embeds nothing again")
  .option("--wrong", "lists the wrong replies with their text")
  .option("--at-least <figure=share>", "exits with 1 under this floor, such as precision=0.8", floorOption("least"))
  .option("--at-most <figure=share>", "exits with 1 over this ceiling, such as over-handed=0.05", floorOption("most"))
  .option("--scenarios", "holds the multi-turn scenarios, and grades what was read and written too")
  .action(run);

await program.parseAsync().catch((error: Error) => program.error(error.message));

async function run(folders: string[], options: Options): Promise<void> {
  if (folders.length === 0 && !options.scenarios) program.help({ error: true });
  const { sample, seed, atLeast = [], atMost = [] } = options;
  const all = folders.flatMap(readSuites);
  const suites = sample === undefined ? all : sampleCases(all, sample, seed);
  const model = modelVariables();
  if (suites.length > 0) {
    const { report, missed } = await evaluate(suites, { ...options, model, floors: [...atLeast, ...atMost] });
    console.log(report);
    for (const line of missed) console.error(line);
    if (missed.length > 0) process.exitCode = 1;
  }
  if (options.scenarios) console.log(await evaluateScenarios(model));
}

function wholeNumber(given: string): number {
  if (!/^\d+$/.test(given)) throw new InvalidArgumentError("Use a whole number.");
  return Number(given);
}
