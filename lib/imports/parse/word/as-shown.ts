import type { ImportWarning } from "@/lib/contracts/imports";
import type { Parts } from "../archive";
import { attributeOf, childAt, childrenOf, descendantsOf, isOn, parseXml, xmlBytes } from "../office-xml";
import { writeOutEquations } from "./equations";
import { leaveOutHidden } from "./leave-out-hidden";
import { elementLike, enclosing, remove, setProperty, unwrap, wordsIn } from "./nodes";
import { writeOutNumbers } from "./numbering";
import { Styles } from "./styles";

/** `text` is what a reader sees, a paragraph to a line. */
export type Shown = { parts: Parts; text: string; warnings: ImportWarning[] };

const TEXT_PART = /^word\/(document\d*|footnotes|endnotes)\.xml$/;
/** The converter drops these with the text in them. */
const WRAPPERS = ["fldSimple", "customXml", "moveTo", "dir", "bdo"];

/** Rewrites a document so that what Word works out for the screen is there for the converter to read. */
export function asShown(given: Parts): Shown {
  const styles = new Styles(parseXml(given["word/styles.xml"]));
  const shown: Shown = { parts: { ...given }, text: "", warnings: [] };
  for (const name of Object.keys(given).filter((name) => TEXT_PART.test(name))) {
    const root = parseXml(given[name]);
    // A text box is stored twice, for newer programs and for older ones.
    for (const choice of descendantsOf(root, "Choice"))
      if (childAt(choice.parentNode as Element, "Fallback")) remove(choice);
    for (const wrapper of WRAPPERS.flatMap((name) => descendantsOf(root, name))) unwrap(wrapper);
    shown.warnings = shown.warnings.concat(leaveOutHidden(root, styles), writeOutEquations(root));
    for (const run of descendantsOf(root, "r")) spellOutStyle(run, styles);
    for (const row of descendantsOf(root, "tr")) fillSkippedCells(row);
    shown.text += `${descendantsOf(root, "p").filter(isComparable).map(wordsIn).join("\n")}\n`;
    writeOutNumbers(root, parseXml(given["word/numbering.xml"]), styles);
    shown.parts[name] = xmlBytes(root);
  }
  return shown;
}

/** The converter knows a stroke or a superscript only when it is set on the run itself, and in one way. */
function spellOutStyle(run: Element, styles: Styles): void {
  const paragraph = enclosing(run, "p");
  if (!paragraph || !childAt(run, "t")) return;
  const property = (name: string): Element | undefined => styles.ofRun(run, paragraph, name);
  const isRaisedFigure = Number(attributeOf(property("position"))) >= 4 && /^\d{1,2}$/.test(wordsIn(run));
  const alignment = isRaisedFigure ? "superscript" : attributeOf(property("vertAlign"));
  if (alignment) setProperty(run, "rPr", elementLike(run, "vertAlign", alignment));
  if (isOn(property("strike")) || isOn(property("dstrike"))) setProperty(run, "rPr", elementLike(run, "strike"));
}

/** Raised text and the marks of notes are reworded on purpose, so such a paragraph cannot be looked for in the article. */
function isComparable(paragraph: Element): boolean {
  return childrenOf(paragraph, "r").every((run) => !childAt(run, "rPr", "vertAlign") && !childrenOf(run).some(isMark));
}

function isMark({ localName }: Element): boolean {
  return localName === "sym" || localName.endsWith("noteReference");
}

/** A row may start some columns in. */
function fillSkippedCells(row: Element): void {
  const skipped = attributeOf(childAt(row, "trPr", "gridBefore"));
  if (!Number(skipped)) return;
  const cell = elementLike(row, "tc");
  cell.appendChild(elementLike(row, "tcPr")).appendChild(elementLike(row, "gridSpan", skipped));
  row.insertBefore(cell, childrenOf(row, "tc")[0] ?? null);
}
