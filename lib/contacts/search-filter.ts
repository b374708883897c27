import "server-only";
import { type Containing, containing } from "@/lib/db/containing";
import { getSettings } from "@/lib/settings/get-settings";
import { searchNeedles } from "./search-needles";

/** The alternatives that match a row by its name, its text, or any spelling or part of its contact. */
export async function searchFilter(
  search: string | undefined,
  textColumn: "topic" | "message",
): Promise<Record<string, Containing>[] | undefined> {
  if (!search) return undefined;
  const needles = searchNeedles(search, (await getSettings()).phoneRegion);
  return [
    { [textColumn]: containing(search) },
    { name: containing(search) },
    ...needles.map((needle) => ({ contact: containing(needle) })),
  ];
}
