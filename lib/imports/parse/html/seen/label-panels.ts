import { oneLine } from "@/lib/imports/text";
import { all, create, HEADINGS, isHeading, letters, neighbourOf, textOf } from "../parse-html";
import { type Panels, saysMore } from "./find-panels";

/** The heading in force, and the level that headings must stay under. */
type Outline = { level: number; heading?: Element; floor: number };

const LEAST_LEVEL = 3;
const SHORTEST_PROSE = 20;

/** Heads each panel with its label, a level under the section that it is in, so that a quote from it keeps both. */
export function labelPanels(root: Element, panels: Panels): void {
  if (panels.size === 0 && !root.querySelector("dt")) return;
  const tabs = new Set(
    [...panels].flatMap(([panel, [control]]) => (control && isApart(control, panel) ? [panel] : [])),
  );
  const labels = new Map([...panels].map(([panel, controls]) => [panel, takeLabel(panel, controls)]));
  let leftTabsIn: Element | null | undefined;

  const walk = (parent: Element, outline: Outline): void => {
    for (const element of [...parent.children]) {
      const under = Math.max(outline.level + 1, LEAST_LEVEL);
      const label = labels.get(element);
      if (label) {
        const level = isHeading(label) && !tabs.has(element) ? Math.max(levelOf(label), outline.floor + 1) : under;
        const heading = headingOf(label, level);
        element.before(heading);
        leftTabsIn = undefined;
        walk(element, { level, heading, floor: level });
        if (tabs.has(element)) leftTabsIn = element.closest("main, article, section, body");
      } else if (element.tagName === "DT") {
        if (!element.querySelector(HEADINGS)) element.replaceWith(headingOf(element, under));
      } else if (isHeading(element)) {
        const level = outline.floor ? outline.floor + Math.max(levelOf(element) - 2, 1) : levelOf(element);
        const heading = outline.floor ? headingOf(element, level) : element;
        if (heading !== element) element.replaceWith(heading);
        Object.assign(outline, { level, heading });
        leftTabsIn = undefined;
      } else if (element.tagName === "P" && leftTabsIn?.contains(element) && letters(element) >= SHORTEST_PROSE) {
        // Markdown cannot close a section, and what follows the tabs is not about the last of them.
        if (outline.heading)
          element.before(create(element, `h${Math.min(Math.max(outline.level, 2), 6)}`, textOf(outline.heading)));
        leftTabsIn = undefined;
      } else walk(element, outline);
    }
  };
  walk(root, { level: 1, floor: 0 });
}

function isApart(control: Element, panel: Element): boolean {
  if (panel.contains(control)) return false;
  const before = neighbourOf(panel, "previousSibling") ?? neighbourOf(panel.parentElement ?? panel, "previousSibling");
  return !before || oneLine(before.textContent) !== textOf(control);
}

/** Takes the controls off the page, except a link that is part of a sentence. */
function takeLabel(panel: Element, controls: Element[]): Element | undefined {
  const whole = controls.map((control) => {
    const heading = control.closest(HEADINGS);
    return heading && heading.tagName !== "H1" && !heading.contains(panel) ? heading : control;
  });
  const label = whole.find((control) => /[\p{L}\p{N}]/u.test(textOf(control)) && !saysMore(control));
  const copy = label?.cloneNode(true) as Element | undefined;
  for (const control of whole) {
    const isInSentence = [neighbourOf(control, "previousSibling"), neighbourOf(control, "nextSibling")].some(
      (node) => node && node.nodeType === node.TEXT_NODE,
    );
    if (!isInSentence || control.tagName === "SUMMARY" || isHeading(control) || saysMore(control)) control.remove();
  }
  const isHeaded = textOf(panel.querySelector(HEADINGS)) === textOf(copy) && textOf(panel).startsWith(textOf(copy));
  const isIdle = !letters(panel) && !copy?.matches(`summary, ${HEADINGS}`) && !/[\d?？]/.test(textOf(copy));
  return isHeaded || isIdle ? undefined : copy;
}

function headingOf(label: Element, level: number): Element {
  for (const inner of all(label, `${HEADINGS}, button, p, div`).reverse()) {
    inner.replaceWith(create(label, "span", " ", ...inner.childNodes, " "));
  }
  for (const sign of all(label, "span, i, em, b")) if (/^[+−–\-▼▾▸›>⌄]$/.test(textOf(sign))) sign.remove();
  return create(label, `h${Math.min(level, 6)}`, ...label.childNodes);
}

function levelOf(heading: Element): number {
  return Number(heading.tagName[1]);
}
