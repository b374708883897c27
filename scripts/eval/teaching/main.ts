import { parseArgs } from "node:util";
import { z } from "zod";
import { DEFAULT_TEMPLATES } from "@/lib/contracts/templates/reply-templates";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { share, table } from "../score";
import { readLines, readSuites } from "../suite";
import { encodersFor } from "./encoders-for";
import { converse, withScratchDatabase } from "./scratch-database";
import { type Tally, teachSite } from "./teach-site";
import { readWordings } from "./wordings";

const USAGE = `Usage: npm run eval:teaching -- [FOLDER --wordings FILE [--as-text]] [--emergencies FILE] [--cache FILE]
docs/teaching.md explains the figures. MEANING_SEARCH=off measures by words alone.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    wordings: { type: "string" },
    "as-text": { type: "boolean", default: false },
    emergencies: { type: "string" },
    cache: { type: "string" },
  },
});
const [folder] = positionals;
if (!folder !== !values.wordings || (!folder && !values.emergencies)) {
  console.error(USAGE);
  process.exit(2);
}

const byMeaning = process.env.MEANING_SEARCH !== "off";
if (byMeaning) setLocalModels(await encodersFor(values.cache));
console.log(`Built-in reader, by ${byMeaning ? "meaning" : "words"}`);
await withScratchDatabase(async () => {
  if (values.emergencies) console.log(await reportEmergencies(values.emergencies));
  if (folder) console.log(await reportTeaching(folder, values.wordings!));
});

async function reportEmergencies(file: string): Promise<string> {
  const lines = Object.values(DEFAULT_TEMPLATES).map(({ emergency }) => emergency);
  const results: { emergency: boolean; warned: boolean }[] = [];
  for (const { text, emergency } of readLines(file, z.object({ text: z.string(), emergency: z.boolean() }))) {
    const reply = await converse([text]);
    results.push({ emergency, warned: lines.some((line) => reply.text.startsWith(line)) });
  }
  const warnedOf = (emergency: boolean): string => {
    const some = results.filter((one) => one.emergency === emergency);
    return share({ count: some.filter(({ warned }) => warned).length, of: some.length });
  };
  return table([
    ["", "got the emergency line"],
    ["emergencies", warnedOf(true)],
    ["ordinary messages", warnedOf(false)],
  ]);
}

async function reportTeaching(suites: string, file: string): Promise<string> {
  const wordings = readWordings(file);
  const tallies = new Map<string, Tally>();
  for (const suite of readSuites(suites)) tallies.set(suite.name, await teachSite(suite, wordings, values["as-text"]));
  const row = (name: string, some: Tally[]): string[] => {
    const sum = (figure: keyof Tally): number => some.reduce((all, tally) => all + tally[figure], 0);
    return [
      name,
      `${sum("lessons")} of ${sum("missed")}`,
      share({ count: sum("answered"), of: sum("wordings") }),
      String(sum("taught")),
      share({ count: sum("worse"), of: sum("others") }),
    ];
  };
  return table([
    ["site", "missed, and taught", "new wordings answered", "by the lesson", "others worse"],
    ...[...tallies].map(([name, tally]) => row(name, [tally])),
    row("all", [...tallies.values()]),
  ]);
}
