import { classOf, isElement, isHeading, letters, namesOf, neighbourOf, textOf } from "../parse-html";
import { isBlock } from "../visible-lines";
import { findTabSets } from "./find-tab-sets";

/** What opens each tab panel or collapsed answer. The first control bears its label, and there may be none. */
export type Panels = Map<Element, Element[]>;

const REFERENCE = /^(aria-controls|href|onclick|data-[\w-]*(target|tab|toggle|panel|href|opens?))$/;
const FOLDED = /(^|[\s-])(tabs?|accordion|collaps[a-z]*|faqs?|answers?|toggle|slides?|carousel)([\s-]|$)/;
const MORE = /^\W*((read|show|see|view|learn) (more|less|all)|more|expand|(查看|显示|阅读)?更多|展开.{0,2})\W*$/i;
const QUESTION = /[?？][^\p{L}\p{N}]*$/u;
const LONGEST_LABEL = 200;

export function saysMore(control: Element): boolean {
  return MORE.test(textOf(control));
}

/** Hidden text is content when the page gives its reader a way to open it. */
export function findPanels(elements: Element[], hidden: Set<Element>): Panels {
  const panels = byReference(elements, hidden);
  for (const [panel, label] of findTabSets(elements, hidden, panels)) panels.set(panel, [label]);
  const labels = new Set([...panels.values()].flat());
  for (const element of elements) {
    if (panels.has(element) || labels.has(element)) continue;
    if (element.tagName === "SUMMARY" && element.parentElement) panels.set(element.parentElement, [element]);
    else if (hidden.has(element)) {
      const controls = besideHidden(element, hidden);
      if (controls)
        panels.set(
          element,
          controls.filter((control) => !labels.has(control)),
        );
    } else if (/^(BUTTON|LABEL)$/.test(element.tagName) && opensWhatFollows(element)) {
      const next = neighbourOf(element, "nextSibling");
      if (next && isElement(next) && isBlock(next) && !panels.has(next)) panels.set(next, [element]);
    }
  }
  return panels;
}

/** By the panel's id, in whichever attribute the site's script reads. */
function byReference(elements: Element[], hidden: Set<Element>): Panels {
  const byId = new Map(elements.filter(({ id }) => id).map((element) => [element.id, element]));
  const pairs = elements.flatMap((element): [panel: Element | undefined, control: Element][] => {
    const named = idsIn(element).map((id): [Element | undefined, Element] => [byId.get(id), element]);
    const label = byId.get(element.getAttribute("aria-labelledby") ?? "");
    return label && label.matches("button, [role=tab], [role=button]") ? [[element, label], ...named] : named;
  });
  const withClosedPanels = new Set(
    pairs.flatMap(([panel]) => (panel && hidden.has(panel) ? [panel.parentElement] : [])),
  );
  const panels: Panels = new Map();
  for (const [panel, control] of pairs) {
    if (!panel || panel.contains(control) || control.contains(panel) || isHeading(panel)) continue;
    const isPanel =
      hidden.has(panel) ||
      /tab-?pane/.test(`${namesOf(panel)} ${panel.getAttribute("role")}`) ||
      (control.hasAttribute("aria-expanded") && isBlock(panel)) ||
      (withClosedPanels.has(panel.parentElement) && isBlock(panel) && !panel.matches("main, [role=main]"));
    if (!isPanel || letters(control) > LONGEST_LABEL || opensSiteFurniture(control, panel)) continue;
    const others = (panels.get(panel) ?? []).filter((other) => other !== control);
    panels.set(panel, control.getAttribute("aria-selected") === "true" ? [control, ...others] : [...others, control]);
  }
  return panels;
}

function idsIn(control: Element): string[] {
  return control.getAttributeNames().flatMap((name) => {
    const value = REFERENCE.test(name) ? (control.getAttribute(name) ?? "") : "";
    if (name === "onclick" || value.startsWith("javascript:")) return value.match(/(?<=['"]#?)[\w-]+(?=['"])/g) ?? [];
    if (name === "href") return value.startsWith("#") ? [value.slice(1)] : [];
    return value ? value.replace(/^#/, "").split(" ") : [];
  });
}

/** A menu, a basket or a search box. */
function opensSiteFurniture(control: Element, panel: Element): boolean {
  if (control.closest("main, [role=main], article") || control.matches("[role=tab]")) return false;
  const edge = control.closest("header, footer, [role=banner]");
  return (edge !== null && !edge.contains(panel)) || panel.matches("dialog, [role=dialog], nav");
}

/** Undefined if nothing opens it. */
function besideHidden(panel: Element, hidden: Set<Element>): Element[] | undefined {
  if (panel.matches("dialog, [role$=dialog], [role=alert], [role=status], [aria-live], .modal")) return undefined;
  const before = labelBefore(panel);
  const label = before && !hidden.has(before) && letters(before) <= LONGEST_LABEL ? before : undefined;
  const isFolded =
    FOLDED.test(namesOf(panel)) ||
    panel.matches("[role=tabpanel], [role=region], [hidden=until-found], [x-show], [x-collapse], dd");
  if (label && isBlock(panel) && (isFolded || isControl(label) || isOneOfPairs(label, panel, hidden))) {
    // A paragraph before a closed panel is most likely the open one.
    const isLabel = isControl(label) || (!/[.。]$/.test(textOf(label)) && classOf(label) !== classOf(panel));
    return isLabel || isHeading(label) ? [label] : [];
  }
  const after = neighbourOf(panel, "nextSibling") ?? neighbourOf(panel.parentElement ?? panel, "nextSibling");
  const more = [before, after].find((node): node is Element => !!node && isElement(node) && saysMore(node));
  return more ? [more] : isFolded ? [] : undefined;
}

function labelBefore(panel: Element): Element | undefined {
  const isOnlyChild = panel.parentElement && !neighbourOf(panel, "nextSibling");
  const before =
    neighbourOf(panel, "previousSibling") ??
    (isOnlyChild ? neighbourOf(panel.parentElement, "previousSibling") : undefined);
  return before && isElement(before) && before.tagName !== "H1" ? before : undefined;
}

function isControl(label: Element): boolean {
  if (QUESTION.test(textOf(label))) return true;
  const clickable =
    'button, label[for], dt, [role=button], [onclick], [aria-expanded], a[href^="#"], a[href^="javascript"]';
  const control = label.matches(clickable) ? label : label.querySelector(clickable);
  // What a form hides after its fields is what it says once it has been sent.
  if (control && !control.closest("form"))
    return letters(control) * 2 > letters(label) || isHeading(label) || !letters(control);
  return FOLDED.test(namesOf(label)) || /question/.test(namesOf(label));
}

/** Titles that each stand over a hidden block, side by side or in an item each. */
function isOneOfPairs(label: Element, panel: Element, hidden: Set<Element>): boolean {
  if (panel.closest("form") || /[.。]$/.test(textOf(label))) return false;
  const items = [panel.parentElement?.previousElementSibling, panel.parentElement?.nextElementSibling];
  const others = [
    label.previousElementSibling,
    panel.nextElementSibling?.nextElementSibling,
    ...items.map((item) => item?.lastElementChild),
  ];
  return others.some((other) => {
    const title = other?.previousElementSibling;
    if (!other || other.tagName !== panel.tagName || title?.tagName !== label.tagName) return false;
    return hidden.has(other) || (FOLDED.test(namesOf(panel.parentElement)) && classOf(other) === classOf(panel));
  });
}

function opensWhatFollows(button: Element): boolean {
  if (isHeading(button.parentElement)) return false;
  if (button.tagName === "LABEL") return !button.closest("form") && FOLDED.test(namesOf(button.parentElement));
  return QUESTION.test(textOf(button)) || button.hasAttribute("aria-expanded") || FOLDED.test(namesOf(button));
}
