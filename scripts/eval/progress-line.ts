export type ProgressLine = (what: string, done: number, total: number) => void;

/** One line that is rewritten on a terminal; in a log, a line every ten seconds. */
export function progressLine(label: string): ProgressLine {
  let shownAt = Date.now();
  return (what, done, total) => {
    const line = `${label}: ${done}/${total} ${what}`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}${done === total ? "\n" : ""}`);
    else if (done === total || Date.now() - shownAt > 10_000) {
      console.error(line);
      shownAt = Date.now();
    }
  };
}
