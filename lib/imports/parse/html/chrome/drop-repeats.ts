import type { Site } from "@/lib/imports/repeats";
import { hasPrice } from "../../figures";
import { ancestorsOf, classOf, isHeading } from "../parse-html";
import { visibleLines } from "../visible-lines";
import { COPYRIGHT, lengthOf } from "./measures";

const SHORTEST_BOX = 20;

/** Drops the blocks that the site repeats before and after this page's own text. */
export function dropRepeats(scope: Element, isMain: boolean, site: Site): void {
  const lines = visibleLines(scope);
  const own = lines.filter((line) => !site.repeats(line));
  // A trail or a date ahead of the heading differs from page to page, and is no reason to keep the menu after it.
  const first = (isMain ? undefined : own.find(({ block }) => block.tagName === "H1")) ?? own[0];
  const last = own.at(-1);
  if (!first || !last) return;
  const [opening, closing] = [first, last].map(({ block }) => [block, ...ancestorsOf(block)]) as [Element[], Element[]];
  const core = isMain ? scope : opening.find((above) => closing.includes(above));

  const drop = (box: Element, isAfter: boolean): boolean => {
    const held = visibleLines(box);
    if (!held.every(site.repeats) || box.querySelector("pre") || box.matches("pre, h1")) return false;
    const text = held.map((line) => line.text).join("\n");
    const isInside = isMain || (core !== scope && core?.contains(box));
    // With no `main` to go by, a bare price after the text is taken for its own, as in a column with the buying form.
    const isOwnPrice =
      isAfter && held.some((line) => hasPrice(line.text) && (core === scope || lengthOf(line.text) < SHORTEST_BOX));
    if (COPYRIGHT.test(text) || (!isInside && !isOwnPrice)) return true;
    return (
      !/\d/.test(text) &&
      isFurniture(box, text) &&
      !(held[0] && site.isFirstWith(held[0]) && !box.querySelector("a, button, input"))
    );
  };
  for (const [path, side] of [
    [opening, "previousElementSibling"],
    [closing, "nextElementSibling"],
  ] as const) {
    const boxes = path.slice(0, path.indexOf(scope)).flatMap((step) => {
      const beside: Element[] = [];
      for (let box = step[side]; box; box = box[side]) beside.push(box);
      return step.matches("td, th, tr, li, dd") && core?.contains(step) && core !== step ? [] : beside;
    });
    for (const box of boxes.filter((one) => drop(one, path === closing))) box.remove();
  }
}

/** Within the content, a paragraph, a list or a further row of the same kind is content however often it is repeated. */
function isFurniture(box: Element, text: string): boolean {
  const previous = box.previousElementSibling;
  if (!box.matches("div, section, aside, footer, header, form") || isHeading(previous)) return false;
  if (classOf(box) && classOf(box) === classOf(previous)) return false;
  return lengthOf(text) >= SHORTEST_BOX || box.querySelector("a, button, input") !== null;
}
