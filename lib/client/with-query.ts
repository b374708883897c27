export type QueryParams = Record<string, string | number | boolean | null | undefined>;

export function withQuery(path: string, query: QueryParams = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : path;
}
