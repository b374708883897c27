import { all, classOf, HEADINGS, letters, namesOf } from "../parse-html";

const PANEL_NAME = /(^|[\s-])tab(s|bed)?-?(pane|panel|content|cont?|item|block|box|body)(\s|$|-?\d)/;
const CLICKABLE = 'button, label, [role=tab], [onclick], a[href^="#"], a[href^="javascript"]';
const CHOSEN = /(^|[\s-])(on|active|act|cur|current|this|hover|selected)(\s|$)/;
const LONGEST_TAB = 60;
const MOST_TABS = 30;

/** Tabs that are tied to their panels only by their order: a bar of short labels, and then as many panels. */
export function findTabSets(
  elements: Element[],
  hidden: Set<Element>,
  known: Map<Element, unknown>,
): [panel: Element, label: Element][] {
  const holders = new Map<Element, Element>();
  for (const element of elements) {
    const holder = element.parentElement;
    if (!holder || holders.has(holder) || known.has(element)) continue;
    const isPanel =
      hidden.has(element) || element.hasAttribute("x-show") || element.getAttribute("role") === "tabpanel";
    if (isPanel || isNamedPanel(element)) holders.set(holder, element);
    else if (isNamedPanel(holder) || classOf(holder) === "bd") holders.set(holder, element);
  }
  return [...holders].flatMap(([holder, one]) => {
    const alike = [...holder.children].filter((other) => isAlike(one, other));
    if (alike.length > MOST_TABS || alike.some((panel) => known.has(panel))) return [];
    // A bar with no class of its own looks like the first panel.
    for (const panels of [alike, alike.slice(1)]) {
      const labels = panels[0] && panels.length > 1 ? barBefore(panels[0], panels.length) : undefined;
      if (labels) return panels.map((panel, place): [Element, Element] => [panel, labels[place]!]);
    }
    return [];
  });
}

function isNamedPanel(element: Element): boolean {
  return /tab/i.test(classOf(element)) && PANEL_NAME.test(namesOf(element));
}

function isAlike(one: Element, other: Element): boolean {
  if (one.tagName !== other.tagName) return false;
  if (one.hasAttribute("role")) return one.getAttribute("role") === other.getAttribute("role");
  const own = [...one.classList].filter((name) => !/hid|none/.test(name));
  return own.length === 0 || own.some((name) => other.classList.contains(name));
}

function barBefore(first: Element, count: number): Element[] | undefined {
  const siblings = textsBefore(first);
  const outer = [first.parentElement, first.parentElement?.parentElement].map(
    (above) => above && textsBefore(above).at(-1),
  );
  const nearest = siblings.at(-1) ?? outer.find(Boolean);
  if (!nearest || letters(nearest) > (count + 1) * LONGEST_TAB) return undefined;
  const bars = [nearest, ...all(nearest, "*")].map((bar) => [...bar.children].filter(letters));
  return [...bars, siblings.slice(-count)].find((labels) => labels.length === count && areTabs(labels));
}

function textsBefore(element: Element): Element[] {
  const siblings = [...(element.parentElement?.children ?? [])];
  return siblings.slice(0, siblings.indexOf(element)).filter(letters);
}

function areTabs(labels: Element[]): boolean {
  const [first] = labels;
  if (!first || labels.some((label) => label.tagName !== first.tagName || letters(label) > LONGEST_TAB)) return false;
  if (labels.every((label) => label.matches(CLICKABLE) || label.querySelector(CLICKABLE))) return true;
  if (first.matches(HEADINGS) && !/tab/.test(namesOf(first.parentElement))) return false;
  const isOneChosen = labels.filter((label) => CHOSEN.test(namesOf(label))).length === 1;
  return isOneChosen || [first, first.parentElement].some((one) => /(^|[\s-])(tabs?|hd)([\s-]|$)/.test(namesOf(one)));
}
