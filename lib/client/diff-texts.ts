import { type ChangeObject, diffArrays, diffLines } from "diff";

/** A `fold` stands for unchanged text that is left out. */
export type DiffPiece = { kind: "same" | "removed" | "added" | "fold"; text: string };

const CONTEXT_CHARACTERS = 100;
/** Past this, a part is shown as replaced whole: finding what little it shares would freeze the page. */
const MOST_EDITS = 1_500;

const words = new Intl.Segmenter("zh", { granularity: "word" });

/** By lines, and by words within those that changed. A figure is one word, and Chinese needs no spaces. */
export function diffTexts(before: string, after: string): DiffPiece[] {
  const [old, now] = [before, after].map((text) => text.replace(/\r\n?/g, "\n")) as [string, string];
  const lines = diffLines(old, now, { maxEditLength: MOST_EDITS })?.map(pieceOf) ?? replaced(old, now);
  return lines.flatMap((piece, index) => {
    const next = lines[index + 1];
    if (piece.kind === "removed" && next?.kind === "added") return diffWords(piece.text, next.text);
    return piece.kind === "added" && lines[index - 1]?.kind === "removed" ? [] : [piece];
  });
}

/** Leaves only the text around each change, however far into an article that is. */
export function foldUnchanged(pieces: DiffPiece[]): DiffPiece[] {
  return pieces.flatMap((piece, index): DiffPiece[] => {
    if (piece.kind !== "same" || piece.text.length < 3 * CONTEXT_CHARACTERS) return [piece];
    const opening = wordsOf(piece.text.slice(0, CONTEXT_CHARACTERS)).slice(0, -1);
    const close = wordsOf(piece.text.slice(-CONTEXT_CHARACTERS)).slice(1);
    return [
      ...(index > 0 ? [{ ...piece, text: opening.join("").trimEnd() }] : []),
      { kind: "fold", text: "…" },
      ...(index < pieces.length - 1 ? [{ ...piece, text: close.join("").trimStart() }] : []),
    ];
  });
}

function diffWords(before: string, after: string): DiffPiece[] {
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS });
  if (!changes) return replaced(before, after);
  return asPhrases(changes.map((change) => pieceOf({ ...change, value: change.value.join("") })));
}

/** Changes with only a space between them are one, or a rewritten sentence would alternate word by word. */
function asPhrases(pieces: DiffPiece[]): DiffPiece[] {
  const phrases: DiffPiece[] = [];
  let [removed, added] = ["", ""];
  for (const [index, { kind, text }] of pieces.entries()) {
    if (kind === "same" && (text !== " " || index === 0 || index === pieces.length - 1)) {
      phrases.push(...replaced(removed, added), { kind, text });
      [removed, added] = ["", ""];
      continue;
    }
    if (kind !== "added") removed += text;
    if (kind !== "removed") added += text;
  }
  return [...phrases, ...replaced(removed, added)].filter(({ text }) => text !== "");
}

/** A clause at a time, since the segmenter slows sharply on long texts. */
function wordsOf(text: string): string[] {
  const clauses = text.match(/[^\s。，；]{1,2000}|[\s。，；]/gu) ?? [];
  return clauses.flatMap((clause) => Array.from(words.segment(clause), ({ segment }) => segment));
}

function pieceOf({ added, removed, value }: ChangeObject<string>): DiffPiece {
  return { kind: added ? "added" : removed ? "removed" : "same", text: value };
}

function replaced(before: string, after: string): DiffPiece[] {
  return [
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ];
}
