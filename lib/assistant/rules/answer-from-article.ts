import type { Decision, Question, TurnControl } from "../reader";

const ANSWER_CHARACTERS = 600;

/** The visitor chose this article: quote its part on what they had asked, or else its opening. */
export function answerFromArticle(slug: string, { library, history }: Question, turn: TurnControl): Decision {
  const asked = history.findLast(({ role }) => role === "visitor")?.text ?? "";
  const passage = library.findPassages(asked, 1, [slug])[0] ?? library.read(slug)[0];
  if (!passage) return { kind: "list", articles: [library.article(slug)].filter((card) => card !== undefined) };
  const { title, url, date } = passage.article;
  let length = 0;
  const quotes = passage.sentences.filter(
    (sentence, index) => (length += sentence.length + 1) <= ANSWER_CHARACTERS || index === 0,
  );
  turn.trace({ type: "read", articles: [{ slug, title }], sentences: passage.sentences.length });
  return {
    kind: "answer",
    text: quotes.join(" "),
    citations: quotes.map((quote) => ({ slug, title, url, quote, date })),
  };
}
