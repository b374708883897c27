import { type Repeats, type Site, siteOf } from "../../repeats";
import { dropFrame, dropNavigation } from "./chrome/drop-frame";
import { dropRepeats } from "./chrome/drop-repeats";
import { dropComments, dropLinkBars, dropLinksAround, dropWidgets } from "./chrome/drop-widgets";
import { isBareLinks, lengthOf, statesFact } from "./chrome/measures";
import { hasPrice } from "../figures";
import type { Names } from "./page-title";
import { all, ancestorsOf, create, letters } from "./parse-html";
import { type Line, visibleLines, wordsOf } from "./visible-lines";

/** `lines` is all that the page showed, its menus and comments aside. `dropped` is the part taken for chrome. */
export type Content = { content: Element; lines: Line[]; dropped: Set<Line>; site?: Site };

const SHORTEST_SIDE = 20;

/** Drops the chrome. In doubt text stays: a stray line does less harm than a lost fact. */
export function findContent(root: Element, names: Names, repeats: Repeats | undefined): Content {
  dropNavigation(root);
  const lines = visibleLines(root);
  const main = all(root, "main, [role=main]").find((element) => letters(element) > 0);
  const sides = dropFrame(root, main, names);
  const scope = main ?? root;
  const comments = dropComments(root);
  const said = lines.filter(({ block }) => !comments.some((thread) => thread.contains(block)));
  const site =
    repeats &&
    siteOf(
      repeats,
      said.map(({ text }) => text),
    );
  dropWidgets(root);
  dropLinksAround(scope);
  if (!main) dropLinkBars(root);

  const [before, after] = main ? besideMain(main, root) : [[], sides];
  const isOwn = (side: Element): boolean => isPagesOwn(side, main, before.includes(side), site);
  const others = [...before, ...after].filter((side) => !isOwn(side));
  for (const side of others) side.remove();
  if (site) dropRepeats(scope, main !== undefined, site);
  if (main) {
    const kept = [...before, ...after].filter((side) => !others.includes(side));
    const opening = kept.filter((side) => before.includes(side) && side.querySelector("h1"));
    for (const side of opening.toReversed()) main.prepend(side);
    for (const side of kept.filter((one) => !opening.includes(one))) main.append(create(main, "div", side));
  }

  return { content: scope, lines: said, site, dropped: new Set(said.filter(({ block }) => !scope.contains(block))) };
}

function besideMain(main: Element, root: Element): [before: Element[], after: Element[]] {
  const path = [main, ...ancestorsOf(main)];
  const [before, after]: [Element[], Element[]] = [[], []];
  for (const step of path.slice(0, path.indexOf(root))) {
    const siblings = [...(step.parentElement?.children ?? [])];
    before.unshift(...siblings.slice(0, siblings.indexOf(step)));
    after.push(...siblings.slice(siblings.indexOf(step) + 1));
  }
  return [before, after];
}

/** A sidebar or a section outside `main`. The site's other pages tell whether it is this page's; else only a fact does. */
function isPagesOwn(side: Element, main: Element | undefined, isBefore: boolean, site: Site | undefined): boolean {
  const lines = visibleLines(side);
  const own = lines.filter((line) => !site?.repeats(line));
  if (own.length === 0 || isBareLinks(side)) return false;
  const prose = lengthOf(own.map(({ unlinked }) => unlinked).join(""));
  const isAside = side.matches("aside, [role=complementary]");
  if (main && !isAside && side.querySelector("h1") && !main.querySelector("h1")) return true;
  // With no other page to compare, a bar above the content is taken for the site's announcement.
  const isBar = !site && isBefore && !isAside && lines.length < 2;
  if (!isBar && own.some(({ text, unlinked }) => statesFact(unlinked) || hasPrice(text))) return true;
  if (site) return prose >= SHORTEST_SIDE && prose * 2 >= lengthOf(wordsOf(side));
  return main ? !isAside && side.querySelector("h2, h3") !== null && prose > lengthOf(wordsOf(main)) : isAside;
}
