import { all } from "./parse-html";

export type Thing = Record<string, unknown>;

/** Every object in the page's JSON-LD, at any depth. A block that is not JSON is passed over, as search engines do. */
export function linkedData(root: Element): Thing[] {
  return all(root, 'script[type="application/ld+json"]').flatMap((script) => {
    try {
      return thingsIn(JSON.parse(script.textContent ?? ""));
    } catch {
      return [];
    }
  });
}

function thingsIn(value: unknown): Thing[] {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(thingsIn);
  return Array.isArray(value) ? inner : [value as Thing, ...inner];
}

export function textsOf(value: unknown): string[] {
  return [value].flat().flatMap((one) => (typeof one === "string" || typeof one === "number" ? [String(one)] : []));
}
