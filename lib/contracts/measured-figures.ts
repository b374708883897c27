/**
 * What the console tells an owner about each reader, out of 100, on real firms' sites. `docs/evaluation.md` gives the
 * method. `useful` and `shown` (no answer, but the right page) are of the questions that the site answers, and
 * `right` is of the answers given.
 */
export const MEASURED_FIGURES = {
  builtIn: { useful: 31, shown: 11, right: 63 },
  /** A capable model, from model-written replies. Null until it has been measured. */
  model: null,
} as { builtIn: ReaderFigures; model: ReaderFigures | null };

export type ReaderFigures = { useful: number; shown: number; right: number };
