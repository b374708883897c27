import type { Evidence } from "@/lib/search/evidence";
import type { Passage } from "@/lib/search/library";
import { dot } from "@/lib/search/meaning/dot";
import type { Encoders, VectorJob } from "@/lib/search/meaning/encoders";
import { similarities } from "@/lib/search/meaning/passage-vectors";
import { type Word, wordsOf } from "@/lib/search/words-of";
import type { Taught, Wording } from "../taught";
import { vectorOf } from "./lesson-vectors";

/** A message's vectors: the embedder's knows its subject, and the matcher's what it asks. */
export type Meaning = Record<VectorJob, Float32Array> & { words: Map<string, Float32Array> };

/** Each model's cosine for a doubtful match. */
const USUAL_COSINE = { embed: 0.7, match: 0.55 };
const NEAREST_RIVALS = 5;
const WORDS_READ = 5;
/** Brings it to the size of the other evidence, as the fit needs. */
const TURN_SCALE = 3;

export async function meaningOf(message: string, models: Encoders): Promise<Meaning> {
  const heaviest = wordsOf(message).words.toSorted((one, other) => other.weight - one.weight);
  const words = [...new Set(heaviest.map(({ text }) => text))].slice(0, WORDS_READ);
  const [[embed], [match, ...ofWords]] = await Promise.all([
    models.embed([message]),
    models.match([message, ...words]),
  ]);
  return { embed: embed!, match: match!, words: new Map(words.map((word, at) => [word, ofWords[at]!])) };
}

/** How surely the message asks what each wording does. */
export function matchToWordings(asked: Meaning, lesson: Taught): number[] {
  return lesson.wordings.map(({ readings }) => mean(readings.map((one) => nearness(asked, "match", one))));
}

/** `rivals` are the site's passages. A message that is nearer to them than to a topic is probably about them. */
export function compareMeaning(asked: Meaning, lesson: Taught, rivals: Passage[]): Evidence {
  const matched = matchToWordings(asked, lesson);
  const near = lesson.wordings.map(({ text }) => nearness(asked, "embed", text));
  const nearRivals = rivals
    .flatMap((passage) => similarities(asked.embed, passage)?.reduce((one, other) => Math.max(one, other), 0) ?? [])
    .sort((one, other) => other - one)
    .slice(0, NEAREST_RIVALS);
  return {
    matched: Math.max(...matched),
    matchedAll: mean(matched),
    near: Math.max(...near),
    nearAll: mean(near),
    nearRivals: mean(nearRivals.map((one) => scaled(one, "embed"))),
  };
}

/**
 * How far a word that the lesson lacks turns the message away from it. Beside "Can I rent the studio?", "kiln" is much
 * nearer to its own message than to the lesson, and "room" is not.
 */
export function turnedAway(asked: Meaning, added: Word[], { readings }: Wording): number {
  const turns = added.flatMap(({ text, weight }) => {
    const word = asked.words.get(text);
    return word
      ? weight * (dot(word, asked.match) - mean(readings.map((one) => dot(word, vectorOf("match", one)!))))
      : [];
  });
  return TURN_SCALE * Math.max(0, ...turns);
}

function nearness(asked: Meaning, model: VectorJob, text: string): number {
  return scaled(dot(asked[model], vectorOf(model, text)!), model);
}

function scaled(similarity: number, model: VectorJob): number {
  return (similarity - USUAL_COSINE[model]) * 10;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
