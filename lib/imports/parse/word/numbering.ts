import { attributeOf, childAt, childrenOf, descendantsOf } from "../office-xml";
import { elementLike, runOf, setProperty, wordsIn } from "./nodes";
import { formatNumber } from "./number-formats";
import type { Styles } from "./styles";

type Level = { format?: string; pattern: string; start: number; style?: string; isLegal: boolean };
/** Lists with one `definition` count on from each other, unless one `restarts` a level. */
type List = { definition: Element | undefined; levels: Level[]; restarts: Set<number> };

const LEVELS = 9;
/** Private characters that carry a paragraph's depth and label through the conversion to HTML. */
export const LABEL = /\ue000(\d)(.*?)\ue001/s;

/** Word does not store the numbers that it shows, and the converter would start again from 1 after each interruption. */
export function writeOutNumbers(root: Element, numbering: Element, styles: Styles): void {
  const lists = new Map(
    childrenOf(numbering, "num").map((num) => [attributeOf(num, "numId"), listOf(num, numbering, styles)]),
  );
  const counters = new Map<Element | undefined, number[]>();
  for (const paragraph of descendantsOf(root, "p")) {
    const list = lists.get(attributeOf(styles.ofParagraph(paragraph, "numPr", "numId")));
    if (!list) continue;
    const style = attributeOf(childAt(paragraph, "pPr", "pStyle"));
    const stated = attributeOf(styles.ofParagraph(paragraph, "numPr", "ilvl"));
    const depth = Number(
      stated ??
        Math.max(
          0,
          list.levels.findIndex((level) => style && level.style === style),
        ),
    );
    const level = list.levels[depth];
    if (!level) continue;

    const earlier = counters.get(list.definition) ?? [];
    const counts = list.levels.slice(0, depth).map(({ start }, at) => earlier[at] ?? start);
    counts.push(list.restarts.delete(depth) ? level.start : (earlier[depth] ?? level.start - 1) + 1);
    counters.set(list.definition, counts);
    if (level.format === "bullet" || wordsIn(paragraph).trim() === "") continue;
    const label = level.pattern.replace(/%(\d)/g, (_whole, place: string) =>
      formatNumber(counts[Number(place) - 1] ?? 1, level.isLegal ? "decimal" : list.levels[Number(place) - 1]?.format),
    );
    setLabel(paragraph, `\ue000${depth}${label}\ue001`);
  }
}

function setLabel(paragraph: Element, label: string): void {
  const unnumbered = elementLike(paragraph, "numPr");
  for (const name of ["ilvl", "numId"]) unnumbered.appendChild(elementLike(paragraph, name, "0"));
  setProperty(paragraph, "pPr", unnumbered);
  paragraph.insertBefore(runOf(paragraph, label), childAt(paragraph, "pPr")?.nextSibling ?? null);
}

function listOf(num: Element, numbering: Element, styles: Styles): List {
  const having = (parent: Element | undefined, name: string, key: string, value: unknown): Element | undefined =>
    childrenOf(parent, name).find((child) => attributeOf(child, key) === String(value));
  const definitionOf = (one: Element | undefined): Element | undefined =>
    having(numbering, "abstractNum", "abstractNumId", attributeOf(childAt(one, "abstractNumId")));
  const [listStyle] = styles.lineage(attributeOf(childAt(definitionOf(num), "numStyleLink")));
  const linked = having(numbering, "num", "numId", attributeOf(childAt(listStyle, "pPr", "numPr", "numId")));
  const definition = definitionOf(linked ?? num);

  const restarts = new Set<number>();
  const levels = Array.from({ length: LEVELS }, (_, depth): Level => {
    const override = having(num, "lvlOverride", "ilvl", depth);
    const level = childAt(override, "lvl") ?? having(definition, "lvl", "ilvl", depth);
    const value = (name: string): string | undefined => attributeOf(childAt(level, name));
    const restart = attributeOf(childAt(override, "startOverride"));
    if (restart) restarts.add(depth);
    return {
      format: level ? value("numFmt") : "bullet",
      pattern: value("lvlText") ?? `%${depth + 1}.`,
      start: Number(restart ?? value("start") ?? 1),
      style: value("pStyle"),
      isLegal: childAt(level, "isLgl") !== undefined,
    };
  });
  return { definition, levels, restarts };
}
