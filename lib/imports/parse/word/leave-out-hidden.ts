import type { ImportWarning } from "@/lib/contracts/imports";
import { oneLine } from "../../text";
import { childAt, childrenOf, descendantsOf, isOn } from "../office-xml";
import { enclosing, remove, wordsIn } from "./nodes";
import type { Styles } from "./styles";

/** These hold no text, and a link or a cross-reference breaks without them. */
const FIELD_PARTS = new Set(["fldChar", "instrText"]);

/** Takes out hidden text and what a tracked change deleted, with a warning for each paragraph that had some. */
export function leaveOutHidden(root: Element, styles: Styles): ImportWarning[] {
  const paragraphs = descendantsOf(root, "p");
  const before = paragraphs.map((paragraph) => oneLine(wordsIn(paragraph)));
  const isRowGone = (row: Element | undefined): boolean =>
    isOn(childAt(row, "trPr", "hidden")) || childAt(row, "trPr", "del") !== undefined;

  for (const run of descendantsOf(root, "r")) {
    const paragraph = enclosing(run, "p");
    if (!paragraph) continue;
    const isHidden = isOn(styles.ofRun(run, paragraph, "vanish")) || isRowGone(enclosing(paragraph, "tr"));
    if (!isHidden && !enclosing(run, "del", "moveFrom")) continue;
    for (const part of childrenOf(run)) if (!FIELD_PARTS.has(part.localName)) remove(part);
  }
  const warnings = paragraphs.flatMap((paragraph, at): ImportWarning[] => {
    const [source = "", article] = [before[at], oneLine(wordsIn(paragraph))];
    // Moved text still stands elsewhere.
    const hasMoved = childAt(paragraph, "moveFrom") && !childAt(paragraph, "del");
    return source === article || hasMoved ? [] : [{ kind: "hiddenLeftOut", source, article }];
  });

  // With its end mark gone as well, a paragraph takes no number.
  for (const paragraph of paragraphs) {
    const mark = childAt(paragraph, "pPr");
    const isMarkGone =
      isOn(styles.ofRun(mark, paragraph, "vanish")) || childAt(mark, "rPr", "del") || childAt(mark, "rPr", "moveFrom");
    if (isMarkGone && wordsIn(paragraph).trim() === "" && !descendantsOf(paragraph, "fldChar").length)
      remove(paragraph);
  }
  for (const row of descendantsOf(root, "tr").filter(isRowGone)) remove(row);
  return warnings;
}
