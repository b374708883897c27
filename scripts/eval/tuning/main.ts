import { writeFileSync } from "node:fs";
import { Command } from "commander";
import type { Encoders } from "@/lib/search/meaning/encoders";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { WEIGHTS } from "@/lib/search/ranking/weights";
import { modelsHere } from "@/scripts/instance/models-here";
import { reportFigures, reportWrong } from "../report-figures";
import { reportScores } from "../report-scores";
import { sampleCases } from "../sample-cases";
import type { Graded } from "../score";
import { readSuites, type Suite } from "../suite";
import { fit } from "./fit";
import { decide, rehearse, toReply } from "./rehearse";
import { rememberedEncoders } from "./remembered-encoders";
import { beginningOf, isFirm, rehearseSite, type Site } from "./sites";

const WEIGHTS_FILE = "lib/search/ranking/weights.json";
/** With the local models a case takes a second, so only the firms' sites are taken whole. */
const SAMPLED = { share: 0.4, most: 150, seed: 1 };
const SMALL_SITE = 20;

const program = new Command("npm run fit --")
  .description("Fits the weights that rank passages and decide when to answer, by words and by meaning.")
  .argument("<folders...>", "each one suite, or a folder of suites")
  .requiredOption("--cache <file>", "keeps the local models' results for the next run")
  .option("--leave-out <folders...>", "scores each of their suites with weights fitted to all the others")
  .option("--wrong", "lists the wrong replies of those")
  .option("--write", `writes ${WEIGHTS_FILE}`)
  .parse();
const options = program.opts<{ cache: string; leaveOut?: string[]; wrong?: boolean; write?: boolean }>();

const suites = program.args.flatMap(readSuites);
const beginnings = suites
  .filter(({ articles }) => articles.length <= SMALL_SITE)
  .map((one, at) => beginningOf(one, 1 + (at % 2)));
const models = rememberedEncoders(await modelsHere(), options.cache);
const byWords = await rehearseAll([...suites, ...beginnings]);
fit("words", byWords);
const byMeaning = await rehearseAll([...suites.map(sampled), ...beginnings], models);
fit("meaning", byMeaning);
if (options.write) writeFileSync(WEIGHTS_FILE, `${JSON.stringify(WEIGHTS, null, 2)}\n`);
for (const folder of options.leaveOut ?? []) await reportLeftOut(readSuites(folder));

async function reportLeftOut(leftOut: Suite[]): Promise<void> {
  const graded: Record<keyof typeof WEIGHTS, Graded[]> = { words: [], meaning: [] };
  for (const { name } of leftOut) {
    const isLeftOut = ({ suite }: Site): boolean => suite.name === name;
    for (const [by, sites, encoders] of [
      ["words", byWords, undefined],
      ["meaning", byMeaning, models],
    ] as const) {
      fit(
        by,
        sites.filter((site) => !isLeftOut(site)),
      );
      setLocalModels(encoders);
      graded[by].push(...(await grade(sites.find(isLeftOut)!)));
    }
  }
  for (const [by, cases] of Object.entries(graded)) {
    console.log(
      `By ${by}, each left out of the fit\n\n${leftOut.every(isFirm) ? reportFigures(cases) : reportScores(cases)}\n`,
    );
  }
  if (options.wrong) console.log(reportWrong(graded.meaning));
}

async function grade({ suite, cases }: Site): Promise<Graded[]> {
  const graded: Graded[] = [];
  for (const { testCase, question } of cases) {
    const decision = await (isFirm(suite) ? rehearse(question.library, testCase.turns) : decide(question));
    graded.push({ suite, testCase, turns: [{ message: question.message, reply: toReply(decision) }] });
  }
  return graded;
}

async function rehearseAll(all: Suite[], encoders?: Encoders): Promise<Site[]> {
  const sites: Site[] = [];
  for (const suite of all) sites.push(await rehearseSite(suite, encoders));
  return sites;
}

function sampled(suite: Suite): Suite {
  const count = Math.min(SAMPLED.most, Math.ceil(suite.cases.length * SAMPLED.share));
  return isFirm(suite) ? suite : sampleCases([suite], count, SAMPLED.seed)[0]!;
}
