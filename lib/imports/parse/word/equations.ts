import type { ImportWarning } from "@/lib/contracts/imports";
import { oneLine } from "../../text";
import { attributeOf, childAt, childrenOf, descendantsOf, isOn } from "../office-xml";
import { enclosing, runOf, wordsIn } from "./nodes";

/** These only hold other parts. */
const PLAIN = /^(oMath|r|e|num|den|sub|sup|deg|fName|lim|box|borderBox|ins|del|bookmark\w+|\w+Pr)$/;

/** Writes each equation on one line, as it would be typed. One that cannot be is warned of. */
export function writeOutEquations(root: Element): ImportWarning[] {
  const warnings: ImportWarning[] = [];
  for (const equation of descendantsOf(root, "oMath")) {
    const paragraph = enclosing(equation, "p");
    if (!paragraph) continue;
    const unread: Element[] = [];
    const source = oneLine(wordsIn(paragraph));
    const group = enclosing(equation, "oMathPara");
    const run = runOf(paragraph, typed(equation, unread) + (group ? " " : ""));
    (group ?? equation).parentNode?.insertBefore(run, group ?? equation);
    equation.parentNode?.removeChild(equation);
    if (unread.length > 0) warnings.push({ kind: "formulaUnread", source, article: oneLine(wordsIn(paragraph)) });
  }
  // Older equations and pasted worksheets are pictures of another program's file.
  for (const object of descendantsOf(root, "OLEObject")) {
    const program = attributeOf(object, "ProgID") ?? "";
    const words = oneLine(wordsIn(enclosing(object, "p") ?? object));
    const kind = /^Equation/i.test(program) ? "formulaUnread" : /^(Excel|et)\./i.test(program) && "tableUnread";
    if (kind) warnings.push({ kind, source: `${words} [${program}]`.trim(), article: words });
  }
  return warnings;
}

function typed(element: Element | undefined, unread: Element[]): string {
  if (!element) return "";
  const each = (name?: string): string[] => childrenOf(element, name).map((child) => typed(child, unread));
  const parts = new Map<string, string>();
  const part = (name: string): string => parts.get(name) ?? (parts.set(name, each(name).join("")).get(name) as string);
  const term = (name: string): string =>
    /^([\d.]+|\p{L}+|\([^()]*\))$/u.test(part(name)) ? part(name) : `(${part(name)})`;
  const script = (sign: string, name: string): string => (part(name) ? sign + term(name) : "");
  const setting = (name: string): Element | undefined => childAt(element, `${element.localName}Pr`, name);
  switch (element.localName) {
    case "t":
      return element.textContent ?? "";
    case "f":
      // Next to another term, "2 1/2" must not become "21/2", nor "1/2 x" "1/2x".
      return hasNeighbour(element) ? `(${term("num")}/${term("den")})` : `${term("num")}/${term("den")}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return part("e") + script("_", "sub") + script("^", "sup") + (isFollowedByTerm(element) ? " " : "");
    case "limLow":
      return part("e") + script("_", "lim");
    case "rad":
      return part("deg") && !isOn(setting("degHide")) ? `${term("e")}^(1/${term("deg")})` : `√(${part("e")})`;
    case "d":
      return (
        (attributeOf(setting("begChr")) ?? "(") +
        each("e").join(attributeOf(setting("sepChr")) ?? "|") +
        (attributeOf(setting("endChr")) ?? ")")
      );
    case "nary":
      return `${attributeOf(setting("chr")) ?? "∫"}${script("_", "sub")}${script("^", "sup")} ${part("e")}`;
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "eqArr":
      return each("e").join("; ");
    default:
      if (PLAIN.test(element.localName)) return element.localName.endsWith("Pr") ? "" : each().join("");
      unread.push(element);
      return each().filter(Boolean).join(" ");
  }
}

function hasNeighbour(element: Element): boolean {
  const siblings = childrenOf(element.parentNode as Element);
  const before = siblings.slice(0, siblings.indexOf(element)).map(wordsIn).join("");
  return /[\p{L}\p{N})/÷]\s*$/u.test(before) || isFollowedByTerm(element);
}

function isFollowedByTerm(element: Element): boolean {
  const siblings = childrenOf(element.parentNode as Element);
  return /^[\p{L}\p{N}(]/u.test(
    siblings
      .slice(siblings.indexOf(element) + 1)
      .map(wordsIn)
      .join(""),
  );
}
