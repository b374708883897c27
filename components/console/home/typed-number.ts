/** Takes full-width digits and "1,440". What is no number becomes 0, which the server refuses with the range. */
export function typedNumber(typed: string): number {
  const number = Number(typed.normalize("NFKC").replace(/[, ](?=\d{3}\b)/g, ""));
  return Number.isFinite(number) ? number : 0;
}
