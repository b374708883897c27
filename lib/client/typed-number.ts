/** A whole number, with its thousands set apart in any of the usual ways, or in full-width digits. */
export function typedNumber(typed: string): number | undefined {
  const plain = typed.normalize("NFKC").trim();
  return /^(?:\d+|\d{1,3}(?:[,.' ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, "")) : undefined;
}

/** For a field whose least value is 1: the server refuses a 0, and names the range. */
export function typedCount(typed: string): number {
  return typedNumber(typed) ?? 0;
}

export function typedCounts(fields: Record<string, string>): Record<string, number> {
  return Object.fromEntries(Object.entries(fields).map(([name, typed]) => [name, typedCount(typed)]));
}
