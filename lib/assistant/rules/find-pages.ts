import type { ArticleCard, Library } from "@/lib/search/library";
import { passageText } from "@/lib/search/passage-text";
import { termsOf } from "@/lib/search/terms";
import { bareText } from "./closed-sets";

const POLITE = "(?:(?:can|could|would) you (?:please )?|能不?能?|可以|帮我|给我)*";

const OPEN = [
  `${POLITE}(?:open(?: up)?|go to|take me to|show(?: me)?|(?:send|give) me(?: (?:a|the) link to)?|link(?: me)? to|where is|wheres) (?:the |your )?(?:(.+) (?:page|article)|(?:page|article) (?:on|about|for) (.+))`,
  `${POLITE}(?:打开|带我去|跳转到|前往|进入|去|看看?|发)(?:一下)? ?(?:你们的?)?(.+?) ?的?(?:这个|那个|这篇|那篇)?(?:页面|网页|页|文章|链接)吗?`,
].map(whole);

const OPEN_BY_TITLE = [`${POLITE}(?:open|go to|take me to) (?:the )?(.+)`, `${POLITE}(?:打开|跳转到) ?(.+)`].map(whole);

const WRITINGS = "(?:articles?|posts?|pages?|guides?|content|anything|something)";
const HAN_WRITINGS = "(?:文章|页面|内容|资料|东西)";

const LIST = [
  `(?:what|what else) (?:have|did|has) (?:you|this site|the site) (?:written|write|published|publish|posted|got) (?:on|about) (.+)`,
  `what do you have (?:on|about) (.+)`,
  `have you (?:written|published|posted)(?: any)?(?: ${WRITINGS})? (?:on|about) (.+)`,
  `(?:(?:do you have|have you got|are there|is there)(?: any| an?)?|any|${POLITE}(?:list|show me)(?: all)?(?: your| the)?|(?:what|which)) (?:articles?|posts?|pages?|guides?) (?:do you have |have you written |are there |are )?(?:on|about|cover|mention) (.+)`,
  `(?:你们?|本站|网站上?)?都?(?:有没有|有|写过|写了|发过)(?:哪些|什么)?(?:关于|有关|讲) ?(.+?) ?(?:方面)?的?(?:哪些|什么)?${HAN_WRITINGS}吗?`,
  `(?:关于|有关) ?(.+?) ?(?:你们?|本站|网站上?)?都?(?:写过|写了)些?(?:哪些|什么)${HAN_WRITINGS}?`,
  `(?:列出|列一下)?(?:关于|有关)? ?(.+?) ?(?:方面|相关)?的?(?:文章都?有哪些|都?有(?:哪些|什么)文章)`,
  `(?:你们?|本站|网站上?)?(?:有|写过)(?:哪些|什么) ?(.+?) ?(?:方面|相关)?的文章`,
].map(whole);

const LISTED = 6;

/** "Open the pricing page" */
export function pageToOpen(message: string, library: Library): ArticleCard | undefined {
  const bare = bareText(message);
  const name = subjectOf(bare, OPEN);
  if (name) {
    const found = articlesOn(name, library);
    return found.find(({ title, slug }) => holdsAll(`${title} ${slug}`, name)) ?? found[0];
  }
  // Without the word "page", only a whole title tells "open Prices" from "open an account".
  const title = subjectOf(bare, OPEN_BY_TITLE);
  return title ? library.findArticles(title, LISTED).find((card) => bareText(card.title) === title) : undefined;
}

/** "What have you written on X?" */
export function pagesToList(message: string, library: Library): ArticleCard[] {
  const subject = subjectOf(bareText(message), LIST);
  return subject ? articlesOn(subject, library) : [];
}

/** Those that hold every word of the subject: sharing one word is not being about it. */
function articlesOn(subject: string, library: Library): ArticleCard[] {
  return library.findArticles(subject, LISTED).filter(({ slug, title, summary }) => {
    const passages = library.findPassages(subject, 3, slug).map((passage) => passageText(passage));
    return holdsAll([title, slug, summary, ...passages].join("\n"), subject);
  });
}

function holdsAll(text: string, subject: string): boolean {
  const held = new Set(termsOf(text));
  return termsOf(subject).every((term) => held.has(term));
}

function subjectOf(bare: string, patterns: RegExp[]): string | undefined {
  if (bare.length > 120) return undefined;
  return patterns.flatMap((pattern) => pattern.exec(bare)?.slice(1) ?? []).find(Boolean);
}

function whole(source: string): RegExp {
  return new RegExp(`^${source}$`);
}
