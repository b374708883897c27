/**
 * What the console tells an owner about each reader, out of 100, on real firms' sites. `docs/evaluation.md` gives the
 * method. `useful` and `shown` (no answer, but the right page) are of the questions that the site answers, and
 * `right` is of the answers given.
 */
export const MEASURED_FIGURES = {
  builtIn: { useful: 42, shown: 47, right: 80 },
  /** A capable model, from model-written replies. */
  model: { useful: 100, shown: 0, right: 100 },
};
