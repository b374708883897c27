import "server-only";
import { getSettings } from "@/lib/settings/get-settings";
import { normaliseContact } from "./normalise-contact";

type Holds = { contains: string; mode: "insensitive" };

/** The alternatives that match a row by its name, its text, or any spelling or part of its contact. */
export async function searchFilter(
  search: string | undefined,
  textColumn: "topic" | "message",
): Promise<Record<string, Holds>[] | undefined> {
  if (!search) return undefined;
  const plain = search.normalize("NFKC");
  // The last digits of a number, as they are read out: with spaces, and without the country code.
  const part = /^[\d\s()+-]+$/.test(plain) ? plain.replace(/\D/g, "").replace(/^0+/, "") || plain : plain;
  const contact = normaliseContact(search, (await getSettings()).phoneRegion) ?? part;
  const columns = [
    [textColumn, search],
    ["name", search],
    ["contact", contact],
  ] as const;
  return columns.map(([column, words]) => {
    const holds: Holds = { contains: words.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
    return { [column]: holds };
  });
}
