import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { type ContactMention, findContacts, locateContacts } from "./find-contacts";
import { holdsOnlySmallWords, KIND, withoutIntroduction } from "./small-words";
import { INVISIBLE, plainInPlace } from "./spelling";

/** `site`: one that the site publishes, or that the visitor has tried to reach it at. */
export type Whose = "theirs" | "site" | "another's" | "unclear";
export type AttributedMention = ContactMention & { whose: Whose };

export type Writer = {
  settings: Pick<Settings, "phoneRegion" | "contactDetails" | "urgentLine" | "emergencyLine" | "siteFacts">;
  locale?: Locale;
};

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join("|"));
const BOUNDARY = /[,;!?\n。、()<>，；！？（）]|\.(?=\s|$)|\s\p{Pd}+\s|\b(?=(?:and|but|so)\s)/u;
const IS = String.raw`(?:'s| is| should be| would be)?(?: now| actually)?[\s:]*$`;
const REACH = "call|ring|phone|reach|contact|e-?mail|mail|text|message|whatsapp|add|find|get|catch|send|try";

/** What leads up to a contact that is given as the writer's own. */
const THEIRS_BEFORE = anyOf(
  String.raw`\b(?:my|our) (?:(?!old |previous |last )[a-z-]+ ){0,2}(?:${KIND})${IS}|\bmine${IS}`,
  String.raw`\b(?:${REACH}|to|with|of|give|drop|let) (?:me|us)(?: back| (?:[\w:']+ ){0,5}(?:at|on|via|to|using))?[\s:]*$`,
  String.raw`\b(?:i'm|i am|i'll be|we're|we are) (?:(?:best |also )?(?:reachable|reached|available|contactable) )?(?:at|on|via)[\s:]*$`,
  String.raw`\b(?:i|we)\b.* (?:be|being) (?:reached|contacted|called|phoned|e-?mailed|texted)(?: back)? (?:at|on|via)[\s:]*$`,
  String.raw`(?:^\s*(?:and |but |so )?|\b(?:please|pls|just|you can|(?:can|could) you) )(?:${REACH}|reply|respond|answer|write|use)(?: back| (?:(?:back|it|this|that|them|(?:the|an?) \w+) )?(?:to|at|on))?[\s:]*$`,
  String.raw`(?:我|本人)的?(?:新|常用|私人|工作)?(?:${KIND})+(?:[是为為]|改成|换成)?[\s:]*$|(?:联系|聯繫|加|找|打给?|发给?|回复?|给)我(?!们|[的]?(?:朋友|同事|老[公婆板])).{0,8}$`,
  String.raw`(?:请|請|麻烦)(?:发送?|回复|回电|打|联系|加)[到至给]?(?:${KIND})?[\s:]*$`,
);
const THEIRS_AFTER = anyOf(
  String.raw`^\s*(?:is|that's|that is) (?:mine|me\b|my (?:[a-z-]+ )?(?:${KIND})|(?:the best|where|how) .{0,20}\bme\b)`,
  String.raw`^\s*(?:这?是我的(?:${KIND})|(?:联系|加|找)我)`,
);
const SITE_BEFORE = anyOf(
  String.raw`\b(?<!\b(?:be|being|get|you) )(?:(?:e-?mail|mail|call|phon|text|messag|contact|dial+)ed|tried|rang|wrote|written|sent|(?:been|keep|kept) \w+ing)\b(?!.*\b(?:me|my|us)\b)(?: [\w'-]+){0,5}[\s:]*$`,
  String.raw`\byour (?:[a-z-]+ ){0,2}(?:${KIND}|team|office|support|colleague)${IS}|\b(?:can|could|should|do|may) i (?:${REACH}|write)(?: you)?(?: to| at| on)?\s*$`,
  String.raw`(?:你们|你們|贵司|客服|官网|网站上)的?(?:${KIND})+[是为為]?[\s:]*$|(?:打|拨|发|联系)[了过](?!来).{0,6}$`,
);
const SITE_AFTER = anyOf(
  String.raw`^\s*(?:is (?:that |this |it )?)?(?:still )?your\b|^\s*(?:bounce[ds]|never (?:answers|replies)|(?:does ?n[o']t|did ?n[o']t) (?:work|answer|reply))`,
  String.raw`^\s*(?:这?是你们|.{0,3}(?:(?:打不通|没人|无人)(?!.{0,3}(?:就|的话))|[发打][了过](?!来)))`,
);
const ANOTHERS_BEFORE = anyOf(
  String.raw`\b(?:his|her|their|(?!it's|here's|that's)\w+'s) (?:[a-z-]+ )?(?:${KIND})${IS}|\bfrom[\s:]*$`,
  String.raw`\b(?:my|our) (?:wife|husband|partner|friend|colleague|boss|manager|assistant|mother|father|mum|mom|dad|son|daughter|sister|brother|client|\w+ist|\w+ant)\b(?: [\w'-]+){0,3}[\s:]*$`,
  String.raw`(?:[他她]们?|朋友|同事|老[公婆板]|[爸妈]|客户|经理)的?(?:${KIND})*[是为為]?[\s:]*$`,
);

/** Each contact in a message, with whose it is by the words of its own clause. */
export function attributeContacts(text: string, { settings, locale }: Writer): AttributedMention[] {
  const mentions = locateContacts(text, settings.phoneRegion, locale);
  if (mentions.length === 0) return [];
  const published = publishedContacts(settings);
  let previous: Whose | undefined;
  return mentions.map((mention, index) => {
    const before = text.slice(Math.max(mentions[index - 1]?.end ?? 0, mention.start - 300), mention.start);
    const after = text.slice(mention.end, Math.min(mentions[index + 1]?.start ?? Infinity, mention.end + 300));
    // In "I tried A and B", B goes with A.
    const listed = /^[\s,/、]*(?:and|or|或者?|和)?\s*$/i.test(before) ? previous : undefined;
    previous = mention.contact && published.has(mention.contact) ? "site" : (listed ?? whoseBetween(before, after));
    return { ...mention, whose: previous };
  });
}

/** What a request may be addressed to: a visitor can ask for a call to someone else's number, but not to the site's. */
export function locateUsableContacts(text: string, writer: Writer): ContactMention[] {
  return attributeContacts(text, writer).filter(({ whose }) => whose !== "site");
}

function whoseBetween(before: string, after: string): Whose {
  const [lead = "", earlier = ""] = withoutIntroduction(before.replace(INVISIBLE, ""))
    .split(BOUNDARY)
    .reverse()
    .map(plainInPlace);
  const [tail = "", later = ""] = plainInPlace(after).split(BOUNDARY);
  if (THEIRS_BEFORE.test(lead) || THEIRS_AFTER.test(tail)) return "theirs";
  if (SITE_BEFORE.test(lead) || SITE_AFTER.test(tail)) return "site";
  if (ANOTHERS_BEFORE.test(lead)) return "another's";
  if (!holdsOnlySmallWords(lead) || !holdsOnlySmallWords(tail)) return "unclear";
  // A contact that stands alone is a signature, unless it only spells out what the clause beside it names.
  const named = lead.trim() === "" && /[,(<，（]\s*$/.test(before) ? earlier : "";
  if (ANOTHERS_BEFORE.test(named)) return "another's";
  return SITE_BEFORE.test(named) || SITE_AFTER.test(later) ? "unclear" : "theirs";
}

function publishedContacts({
  contactDetails,
  urgentLine,
  emergencyLine,
  siteFacts,
  phoneRegion,
}: Writer["settings"]): Set<string> {
  const texts = [
    contactDetails,
    urgentLine,
    emergencyLine,
    ...siteFacts.map(({ label, value }) => `${label}: ${value}`),
  ];
  return new Set(texts.flatMap((text) => findContacts(text, phoneRegion, "zh")));
}
