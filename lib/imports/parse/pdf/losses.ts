import type { ImportWarning } from "@/lib/contracts/imports";
import { phonesIn, pricesIn } from "../figures";
import { findLosses } from "../find-losses";
import type { Sheet } from "./margins";
import type { Phrase } from "./shapes";

export function lossesOf(sheets: Sheet[], margins: Set<Phrase>, article: string): ImportWarning[] {
  // Raised text is reworded on purpose.
  const phrases = sheets.flatMap((sheet) => sheet.phrases).filter(({ html }) => !html.includes("<sup>"));
  const once = (texts: string[]): string => [...new Set(texts)].join("\n");
  const content = once(phrases.filter((phrase) => !margins.has(phrase)).map(({ text }) => text));
  const sideways = once(sheets.flatMap((sheet) => sheet.sideways));
  return [
    ...findLosses(content, article),
    ...lostWithMargins(margins, article),
    ...(sideways ? [{ kind: "textMissing", source: sideways, article: "" } as const] : []),
  ];
}

/** A running footer goes, but it may be the only place that gives the phone number. Each is told of once. */
function lostWithMargins(margins: Set<Phrase>, article: string): ImportWarning[] {
  const byFigures = new Map([...margins].map(({ text }) => [[...pricesIn(text), ...phonesIn(text)].join(), text]));
  byFigures.delete("");
  return [...byFigures.values()]
    .flatMap((text) => findLosses(text, article))
    .filter(({ kind }) => kind !== "textMissing")
    .map((warning) => ({ ...warning, article: "" }));
}
