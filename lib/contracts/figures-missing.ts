/** The figures that `claim` gives and `text` does not. */
export function figuresMissing(claim: string, text: string): string[] {
  const given = new Set(figuresOf(text).map(ungrouped));
  return [...new Set(figuresOf(claim))].filter((figure) => !given.has(ungrouped(figure)));
}

function figuresOf(text: string): string[] {
  return text.normalize("NFKC").match(/\d+(?:[.,]\d+)*/g) ?? [];
}

function ungrouped(figure: string): string {
  return figure.replaceAll(",", "");
}
