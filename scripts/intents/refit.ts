import { writeFileSync } from "node:fs";
import { INTENT_NAMES } from "@/lib/assistant/intents/intent-names";
import { modelsHere } from "@/scripts/instance/models-here";
import { EXAMPLES } from "./examples";
import { FINGERPRINT } from "./fingerprint";
import { fitMeaning } from "./fit-meaning";
import { fitWords } from "./fit-words";

const vectors = await (await modelsHere()).embed(EXAMPLES.map(({ text }) => text));
write("word-weights", fitWords(INTENT_NAMES, EXAMPLES));
write("meaning-weights", { fingerprint: FINGERPRINT, intents: fitMeaning(INTENT_NAMES, EXAMPLES, vectors) });

function write(name: string, fitted: object): void {
  writeFileSync(`lib/assistant/intents/${name}.json`, `${JSON.stringify(fitted, null, 2)}\n`);
}
