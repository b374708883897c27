import type { PartMatch, PassageMatch } from "@/lib/search/match-passages";
import type { SoughtWord } from "@/lib/search/seek-words";

/** What is known of the question and the conversation when one passage is weighed. */
export type Setting = {
  words: SoughtWord[];
  expectsShape: boolean;
  followUp: boolean;
  isNamed: boolean;
  namesAnother: boolean;
  wasLastRead: boolean;
  isOtherLanguage: boolean;
};

export type Features = ReturnType<typeof featuresOf>;

/** How much of a word counts when it is only in the next sentence or the one before. */
const NEIGHBOUR = 0.8;

/** The evidence that one sentence, with what stands above and around it, answers the question. */
export function featuresOf(match: PassageMatch, at: number, setting: Setting) {
  const { words } = setting;
  const { title, heading, outerHeadings, sentences, passage } = match;
  const sentence = sentences[at]!;
  const above = strongest([title, outerHeadings, heading]);
  const here = sentence.found.map((found, word) => Math.max(found, above[word]!));
  const around = strongest([sentences[at - 1] ?? sentence, sentences[at + 1] ?? sentence]);
  const isProse = passage.sentences[at]!.kind === "prose";
  const near = here.map((found, word) => Math.max(found, isProse ? NEIGHBOUR * around[word]! : 0));
  const inPassage = strongest(sentences).map((found, word) => Math.max(found, above[word]!));

  const asked = words.map(({ role, weight }, word) =>
    role === "asked" ? weight : role === "aside" ? weight * Math.max(0.3, near[word]!) : 0,
  );
  const only = (test: (word: SoughtWord, at: number) => boolean): number[] =>
    asked.map((weight, word) => (test(words[word]!, word) ? weight : 0));
  const inRole = (wanted: string): number[] => words.map(({ role, weight }) => (role === wanted ? weight : 0));
  const beyondTitle = asked.map((weight, word) => weight * (1 - title.found[word]!));
  const isKey = ({ wordClass, role }: SoughtWord): boolean =>
    role === "asked" && (wordClass === "name" || wordClass === "thing");
  const aspects = only(({ aspect }) => aspect !== undefined);
  const context = share(inRole("context"), inPassage, 0);

  return {
    bias: 1,
    inSentence: share(asked, here),
    nearby: share(asked, near),
    inPassage: share(asked, inPassage),
    inArticle: share(asked, match.inArticle),
    beyondTitle: share(beyondTitle, near, 1, 0.1),
    inTitle: share(asked, title.found),
    inHeading: share(asked, heading.found),
    titleAsked: title.echoed,
    titleIsQuestion: title.echoed * share(asked, title.found),
    headingIsQuestion: heading.echoed * share(asked, above),
    sentenceAsked: sentence.echoed,
    inOrder: Math.max(sentence.inOrder, title.inOrder, heading.inOrder),
    weightFound: Math.log1p(total(asked, near)),
    weightMissing: Math.log1p(total(asked) - total(asked, inPassage)),
    keyWordMissing: worst(only(isKey), inPassage),
    keyWordAbsent: worst(only(isKey), match.inArticle),
    unknownToSite:
      total(only(({ forms }) => !forms.some(({ isOwn, credit }) => isOwn || credit > 0.5))) / (total(asked) || 1),
    numberMissing: Math.sign(
      worst(
        only(({ text }) => /^\d/.test(text)),
        inPassage,
      ),
    ),
    aspectFound: share(aspects, sentence.found, 0),
    aspectMissing: 1 - share(aspects, here, 1),
    shapeMissing: Number(setting.expectsShape && !sentence.hasShape),
    subjectMissing: 1 - share(inRole("subject"), near, 1),
    context,
    named: Number(setting.isNamed),
    namesAnother: Number(setting.namesAnother),
    lastRead: Number(setting.wasLastRead),
    followsUp: Number(setting.followUp && (setting.wasLastRead || setting.isNamed)),
    otherLanguage: Number(setting.isOtherLanguage),
    opening: Number(at === 0 && passage === passage.article.passages[0]),
    length: Math.log1p(sentence.termCount) / 4,
    code: Number(passage.sentences[at]!.kind === "code"),
  };
}

export function strongest(parts: PartMatch[]): number[] {
  const best = parts[0]!.found.slice();
  for (const { found } of parts)
    for (let word = 0; word < best.length; word++) best[word] = Math.max(best[word]!, found[word]!);
  return best;
}

export function total(weights: number[], found?: number[]): number {
  let sum = 0;
  for (let word = 0; word < weights.length; word++) sum += weights[word]! * (found ? found[word]! : 1);
  return sum;
}

/** The weighted share of the words that is found. With no words to find, it is `otherwise`. */
function share(weights: number[], found: number[], otherwise = 0, slack = 1e-6): number {
  return (total(weights, found) + otherwise * slack) / (total(weights) + slack);
}

function worst(weights: number[], found: number[]): number {
  return weights.reduce((most, weight, word) => Math.max(most, weight * (1 - found[word]!)), 0);
}
