// Only the character table: the whole converter would load every phrase dictionary.
import table from "opencc-js/dict/TSCharacters";

const SIMPLIFIED = new Map(table.split("|").map((pair) => pair.split(" ") as [string, string]));
const HAN = /\p{Script=Han}/gu;

/** One spelling for text that reads the same: width, case and traditional characters make no difference. */
export function foldText(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(HAN, (character) => SIMPLIFIED.get(character) ?? character);
}
