/** Traces are kept for good, so one may hold a code that this version has no words for. */
export function labelOf(labels: Record<string, string>, code: string): string {
  return (Object.hasOwn(labels, code) && labels[code]) || code;
}
