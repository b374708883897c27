import type { ImportWarning } from "@/lib/contracts/imports";
import { findLosses } from "../find-losses";
import type { Sheet } from "./margins";
import type { Phrase } from "./shapes";

export function lossesOf(sheets: Sheet[], margins: Set<Phrase>, article: string): ImportWarning[] {
  // Raised text is reworded on purpose.
  const phrases = sheets.flatMap((sheet) => sheet.phrases).filter(({ html }) => !html.includes("<sup>"));
  const once = (texts: string[]): string => [...new Set(texts)].join("\n");
  const lossesIn = (inMargin: boolean): ImportWarning[] =>
    findLosses(once(phrases.filter((phrase) => margins.has(phrase) === inMargin).map(({ text }) => text)), article);
  const sideways = once(sheets.flatMap((sheet) => sheet.sideways));
  return [
    ...lossesIn(false),
    // A running footer goes, but it may be the only place that gives the phone number.
    ...lossesIn(true)
      .filter(({ kind }) => kind !== "textMissing")
      .map((warning) => ({ ...warning, article: "" })),
    ...(sideways ? [{ kind: "textMissing", source: sideways, article: "" } as const] : []),
  ];
}
