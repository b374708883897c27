import { PbfReader } from "pbf";

const UNKNOWN = 3;
const UNKNOWN_SCORE = -30;
const LONGEST_PIECE = 16;

/** XLM-R's ids from its SentencePiece file, in a tenth of the memory that the libraries take for tokenizer.json. */
export function readTokeniser(file: Uint8Array): (text: string) => number[] {
  const ids = new Map<string, number>();
  // XLM-R's ids are SentencePiece's plus one, and its first four are marks that no text spells.
  const scores = [0];
  let rules = new Uint8Array();
  new PbfReader(file).readFields((field, _, reader) => {
    if (field === 1) reader.readMessage(readPiece, null);
    if (field === 3) reader.readMessage((part) => part === 2 && (rules = new Uint8Array(reader.readBytes())), null);
  }, null);
  function readPiece(field: number, _: null, reader: PbfReader): void {
    if (field === 1 && scores.length > UNKNOWN) ids.set(reader.readString(), scores.length);
    if (field === 2) scores.push(reader.readFloat());
  }
  const normalise = normaliserOf(rules);

  return (text) => (normalise(text).match(/[^ ]+/g) ?? []).flatMap((word) => likeliestPieces(`▁${word}`, ids, scores));
}

function likeliestPieces(word: string, ids: Map<string, number>, scores: number[]): number[] {
  const best = [{ score: 0, start: 0, id: 0 }];
  for (let end = 1; end <= word.length; end++) {
    best[end] = { score: best[end - 1]!.score + UNKNOWN_SCORE, start: end - 1, id: UNKNOWN };
    for (let start = Math.max(0, end - LONGEST_PIECE); start < end; start++) {
      const id = ids.get(word.slice(start, end));
      const score = id ? best[start]!.score + scores[id]! : -Infinity;
      if (id && score > best[end]!.score) best[end] = { score, start, id };
    }
  }
  const pieces: number[] = [];
  for (let step = best.at(-1)!; step.id; step = best[step.start]!) {
    if (step.id !== UNKNOWN || pieces.at(-1) !== UNKNOWN) pieces.push(step.id);
  }
  return pieces.reverse();
}

/** The file's own replacements, close to NFKC: a double-array trie over UTF-8, then the texts that it points to. */
function normaliserOf(rules: Uint8Array<ArrayBuffer>): (text: string) => string {
  const trie = new Uint32Array(rules.buffer, 4, new DataView(rules.buffer).getUint32(0, true) / 4);
  const texts = rules.subarray(4 + trie.byteLength);
  const offsetOf = (unit: number): number => (unit >>> 10) << ((unit & 512) >>> 6);

  return (text) => {
    const bytes = Buffer.from(text);
    const normal: number[] = [];
    for (let start = 0, end = 1; start < bytes.length; start = end++) {
      let replacement: Uint8Array = bytes.subarray(start, end);
      for (let at = start, node = offsetOf(trie[0]!); bytes[at]; at++) {
        const unit = trie[(node ^= bytes[at]!)]!;
        if ((unit & 0x800000ff) !== bytes[at]) break;
        node ^= offsetOf(unit);
        if (!(unit & 256)) continue;
        const from = trie[node]! & 0x7fffffff;
        [replacement, end] = [texts.subarray(from, texts.indexOf(0, from)), at + 1];
      }
      normal.push(...replacement);
    }
    return Buffer.from(normal).toString();
  };
}
