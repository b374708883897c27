/** A stretch of an article's body. */
export type Span = { start: number; end: number };

/** Leaves room, in an answer of 600 characters, for the line that introduces a sentence. */
const LONGEST_SENTENCE = 480;

const ENDING = /[。！？]+[”’」』）)"*]*|[.!?]+[”’"')\]*_]*(?=\s+[^\sa-z]|\p{Script=Han})/gu;
const ABBREVIATION =
  /(?:^|[\s(.])(?:[A-Za-z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|No|Nos|Inc|Ltd|Co|Corp|Ave|Rd|Fig|Gen|Rev|Dept|[Tt]el|[Aa]pprox|[Ii]ncl|[Ee]xcl|[Ee]xt|vs|ca|cf|al|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Fri)$|^\d{1,2}$/;
const UNBREAKABLE = /`[^`\n]{1,200}`|\[[^\][\n]{0,200}\]\([^)\n]{0,300}\)|\*\*[^*\n]{1,200}\*\*/g;
const PAUSES = [/[；;]/g, /[，,]\s|，/g, /[、\s]/g];

/** The sentences of one paragraph or list item, trimmed. */
export function* splitSentences(body: string, { start, end }: Span): Generator<Span> {
  // Masking keeps the offsets, and keeps a link or a bold phrase in one piece.
  const text = body
    .slice(start, end)
    .replace(UNBREAKABLE, (whole) => whole.replace(/[.!?。！？,，;；\s](?!\*\*$)/g, "_"));
  let from = 0;
  for (const ending of text.matchAll(ENDING)) {
    if (ending[0] === "." && ABBREVIATION.test(text.slice(Math.max(from, ending.index - 8), ending.index))) continue;
    const to = ending.index + ending[0].length;
    yield* pieces(text, from, to, start);
    from = to;
  }
  yield* pieces(text, from, text.length, start);
}

/** Text that runs on with no full stop is cut at the strongest pause within reach. */
function* pieces(text: string, from: number, to: number, offset: number): Generator<Span> {
  while (from < to) {
    const cut = to - from > LONGEST_SENTENCE ? from + lastPause(text.slice(from, from + LONGEST_SENTENCE)) : to;
    const piece = text.slice(from, cut);
    const start = offset + cut - piece.trimStart().length;
    if (piece.trim()) yield { start, end: start + piece.trim().length };
    from = cut;
  }
}

function lastPause(text: string): number {
  for (const pause of PAUSES) {
    const at = [...text.matchAll(pause)].at(-1)?.index ?? 0;
    if (at > text.length / 3) return at + 1;
  }
  return text.isWellFormed() ? text.length : text.length - 1;
}
