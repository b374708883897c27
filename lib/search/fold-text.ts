// Only the character table: the whole converter would load every phrase dictionary.
import table from "opencc-js/dict/TSCharacters";

const SIMPLIFIED = new Map(table.split("|").map((pair) => pair.split(" ") as [string, string]));
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "gu");

/** One spelling for text that reads the same: width, case and traditional characters make no difference. */
export function foldText(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(TRADITIONAL, (character) => SIMPLIFIED.get(character) ?? character);
}

/** Equal for two texts that differ only in case, spacing and punctuation. */
export function titleKey(text: string): string {
  return foldText(text).replace(/[^\p{L}\p{N}+#]+/gu, "");
}
