import { localModels } from "@/lib/search/meaning/local-models";
import { weighMeaning } from "../intents/by-meaning";
import { wordScorer } from "../intents/by-words";
import fitted from "./weights.json";

/** Scores from which a message counts, set on the examples by cross-validation. A sentence has lost its context. */
const NEEDED = { meaning: -0.35, words: -0.4, moreOfSentence: 0.5 };
/** No embedding lifts a score from below this, so most messages need none. */
const HOPELESS_BY_WORDS = -3;
const LONGEST = 400;
/** In letters; a Han character counts as three. In a longer message one sentence may drown among the rest. */
const SHORT_MESSAGE = 120;
const BETWEEN_SENTENCES = /(?<=[?？!！。;；\n])|(?<=\.)\s/;

const scoreByWords = wordScorer([fitted.words]);

/** How sure it is, from 0.5 to 1, that the message tells of danger to a person. Undefined if it seems not to. */
export async function tellDanger(message: string): Promise<number | undefined> {
  const margins = [await marginOf(message.slice(0, LONGEST))];
  const sentence = gravestSentence(message);
  if (sentence) margins.push((await marginOf(sentence)) - NEEDED.moreOfSentence);
  const margin = Math.max(...margins);
  return margin >= 0 ? 1 / (1 + Math.exp(-2 * margin)) : undefined;
}

async function marginOf(text: string): Promise<number> {
  const byWords = scoreByWords(text)[0]!;
  const models = localModels();
  const mayCount = byWords > HOPELESS_BY_WORDS && "embed" in models;
  const [vector] = mayCount ? await models.embed([text]).catch(() => []) : [];
  return vector ? (byWords + weighMeaning(vector, fitted.meaning)) / 2 - NEEDED.meaning : byWords - NEEDED.words;
}

function gravestSentence(message: string): string | undefined {
  if (message.length + 2 * (message.match(/\p{Script=Han}/gu)?.length ?? 0) <= SHORT_MESSAGE) return undefined;
  const sentences = message.split(BETWEEN_SENTENCES).flatMap((sentence) => sentence.trim().slice(-LONGEST) || []);
  const scores = sentences.map((sentence) => scoreByWords(sentence)[0]!);
  const gravest = sentences[scores.indexOf(Math.max(...scores))];
  return gravest === message ? undefined : gravest;
}
