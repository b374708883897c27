import type { Place } from "./file-place";

type Stated = { slug?: string; day?: string; categories?: string[] };

/** A file's address on its site. There is none if the pattern needs a date that the file lacks. */
export function fillPermalink(pattern: string, place: Place, stated: Stated): string | undefined {
  if (!pattern) return undefined;
  const slug = stated.slug ?? place.name;
  const [year, month, day] = (stated.day ?? place.date)?.split("-") ?? [];
  const values: Record<string, (string | undefined)[]> = {
    path: [...place.folders, slug],
    section: place.folders.slice(0, 1),
    categories: stated.categories ?? [],
    slug: [slug],
    title: [slug],
    name: [place.name],
    year: [year],
    month: [month],
    day: [day],
  };
  const whole = /:[a-z]/.test(pattern) ? pattern : `${pattern.replace(/\/$/, "")}/:path/`;
  // An index page is its folder, whatever ending the other pages have.
  const shaped = place.isIndex ? whole.replace(/:path\.html?$/, ":path/") : whole;
  const tokens = shaped.match(/(?<=:)[a-z]+/g) ?? [];
  if (tokens.some((token) => values[token]?.includes(undefined))) return undefined;
  const filled = shaped.replace(/:([a-z]+)/g, (_whole, token: string) =>
    (values[token] ?? []).flatMap((value = "") => value.split("/").map(encodeURIComponent)).join("/"),
  );
  return URL.parse(filled.replace(/(?<!:)\/{2,}/g, "/"))?.href;
}
