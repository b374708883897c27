import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { WEIGHTS } from "@/lib/assistant/built-in/weights";
import { libraryOf } from "@/lib/search/library-of";
import { figure, mean, table } from "../score";
import { readSuites } from "../suite";
import { fit, type Site } from "./fit";
import { boundaryOf } from "./rehearse";

const WEIGHTS_FILE = "lib/assistant/built-in/weights.json";

const program = new Command("tune")
  .description("Scores the built-in reader's answers and stops in this process, without the rules and intents.")
  .argument("<folders...>", "each one suite, or a folder of suites")
  .option("--fit", `fits the weights to all the suites first, and writes ${WEIGHTS_FILE}`)
  .option("--leave-one-out", "scores each suite with weights fitted to the others")
  .parse();
const options = program.opts<{ fit?: boolean; leaveOneOut?: boolean }>();

const sites = program.args.flatMap(readSuites).map(({ name, articles, cases }): Site => ({
  name,
  library: libraryOf(articles),
  cases: cases.filter(({ expect }) => expect !== "handoff"),
}));

if (options.fit) {
  fit(sites);
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(WEIGHTS, null, 2)}\n`);
}

const scores = sites.map((site) => {
  if (options.leaveOneOut) fit(sites.filter((other) => other !== site));
  return { name: site.name, ...boundaryOf(site.library, site.cases) };
});

console.log(
  table([
    ["suite", "answer", "stop", "boundary"],
    ...scores.map(({ name, answer, stop, boundary }) => [name, figure(answer), figure(stop), figure(boundary)]),
    ["mean", "", "", figure(mean(scores.map(({ boundary }) => boundary)))],
  ]),
);
