/** The softmax. */
export function chancesOf(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const all = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / all);
}
