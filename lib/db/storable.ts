/** PostgreSQL stores neither a NUL nor half a character. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}

export function storableJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) => (typeof inner === "string" ? storable(inner) : inner));
}
