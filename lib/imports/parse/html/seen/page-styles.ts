import { all, classOf } from "../parse-html";

/** An element's declarations, from the page's own style sheets and then from its `style` attribute. */
export type StyleOf = (element: Element) => string;

const TELLING = /display\s*:\s*none|line-through|vertical-align\s*:\s*super/i;
const PROPERTIES = ["display", "text-decoration", "text-decoration-line", "vertical-align"];
const PASSING_STATE = /:(hover|focus|active|target|before|after|:)/;
const MOST_SELECTORS = 300;

type Rule = { selector: string; declarations: string };

/** There is no cascade: what any rule displays, at any width, counts as displayed. Linked sheets are not fetched. */
export function pageStyles(root: Element, elements: Element[]): StyleOf {
  const sheets = elements.filter(({ tagName }) => tagName === "STYLE") as HTMLStyleElement[];
  const declared = new Map<Element, string>();
  if (sheets.some((sheet) => TELLING.test(sheet.textContent ?? ""))) {
    const present = new Set(elements.flatMap((element) => [element.id, ...classOf(element).split(/\s+/)]));
    const rules = sheets
      .filter((sheet) => sheet.getAttribute("media") !== "print" && !sheet.closest("noscript"))
      .flatMap((sheet) => rulesOf(sheet, present))
      .filter(({ selector }) => namesIn(selector).every((name) => present.has(name)));
    for (const { selector, declarations } of rules.filter(isTelling).slice(0, MOST_SELECTORS)) {
      for (const element of attempt(() => all(root, selector)) ?? []) {
        declared.set(element, `${declared.get(element) ?? ""}${declarations}`);
      }
    }
    // A reset such as `div { display: block }` loses to any rule that hides.
    const showing = rules.filter((rule) => /display:(?!none)/.test(rule.declarations) && /[.#[]/.test(rule.selector));
    for (const [element, declarations] of declared) {
      const isShown = showing.some(({ selector }) => attempt(() => element.matches(selector)));
      if (isShown) declared.set(element, declarations.replaceAll("display:none", ""));
    }
  }
  return (element) => {
    const own = element.getAttribute("style")?.toLowerCase().replace(/\s+/g, "") ?? "";
    const sheet = declared.get(element) ?? "";
    return (own.includes("display:") ? sheet.replaceAll("display:none", "") : sheet) + own;
  };
}

function isTelling({ declarations }: Rule): boolean {
  return TELLING.test(declarations);
}

function rulesOf(sheet: HTMLStyleElement, present: Set<string>): Rule[] {
  // Site builders inline half a megabyte of rules, of which few matter and parsing all would take a second.
  const mayMatter = (rule: string, selectors: string, declarations: string): string =>
    /display|line-through|vertical-align/i.test(declarations) &&
    selectors.split(",").some((selector) => namesIn(selector).every((name) => present.has(name)))
      ? rule
      : "";
  sheet.textContent = (sheet.textContent ?? "")
    .replace(/\/\*[^]*?(\*\/|$)/g, "")
    .replace(/(?<![^{};])([^{};]+)\{([^{}]*)\}/g, mayMatter);
  const within = (rules: Iterable<CSSRule>, isConditional: boolean): Rule[] =>
    [...rules].flatMap((rule) => {
      const { selectorText, style, cssRules } = rule as Partial<CSSStyleRule>;
      if (!selectorText || !style) return within(cssRules ?? [], true);
      const declarations = PROPERTIES.filter((name) => style.getPropertyValue(name))
        .map((name) => `${name}:${style.getPropertyValue(name).toLowerCase()};`)
        .filter((declaration) => !isConditional || declaration !== "display:none;")
        .join("");
      const selectors = declarations ? selectorText.split(/,(?![^(]*\))/) : [];
      return selectors.filter((one) => !PASSING_STATE.test(one)).map((selector) => ({ selector, declarations }));
    });
  return attempt(() => within(sheet.sheet?.cssRules ?? [], false)) ?? [];
}

/** The classes and ids that a selector needs. */
function namesIn(selector: string): string[] {
  return selector.replace(/\([^()]*\)|\[[^\]]*\]/g, "").match(/(?<=[.#])[\w-]+/g) ?? [];
}

/** A browser also passes over the CSS that it does not understand. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
