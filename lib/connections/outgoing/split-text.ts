/** From the best place to cut to the worst: a paragraph, a line, a sentence, a word. */
const BREAKS = [/\n\n/g, /\n/g, /[。！？；]|[.!?;] /g, /[ ，、]/g];

/** Pieces of at most `bytes` in UTF-8, none of which ends within a character. */
export function splitText(text: string, bytes: number): string[] {
  const pieces: string[] = [];
  for (let rest = text.trim(); rest !== "";) {
    const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(bytes));
    const end = read === rest.length ? read : bestCut(rest.slice(0, read));
    pieces.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return pieces;
}

/** Messages are rationed, so a piece is never less than half full. */
function bestCut(fitting: string): number {
  const ends = BREAKS.map((pattern) => {
    const last = [...fitting.matchAll(pattern)].at(-1);
    return last ? last.index + last[0].length : 0;
  });
  return ends.find((end) => end > fitting.length / 2) ?? fitting.length;
}
