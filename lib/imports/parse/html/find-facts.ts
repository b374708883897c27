import { localeOfText, type Text } from "@/lib/contracts/locale";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { clip, oneLine } from "@/lib/imports/text";
import { textsOf, type Thing } from "./linked-data";
import { all, parseFragment, textOf } from "./parse-html";

const FOOTER = "footer, [role=contentinfo], #footer, .footer, .site-footer, #foot, .foot";
const BREAKS = /<(br|\/?(p|div|li|h\d|td|dd|dt|address))\b/gi;
const DAY =
  "(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|weekdays|daily|every day|(?:周|星期)[一二三四五六日天]|工作日|每天|每日";

type Kind = {
  label: Text;
  /** The words that a footer puts before it, and the shape of what follows them. */
  named: string;
  looks: RegExp;
  /** A shape that needs no words before it. */
  unlabelled: RegExp;
  stated(thing: Thing): string[];
};

const KINDS: Kind[] = [
  {
    label: { en: "Phone", zh: "电话" },
    named: "(?:tele)?phone|tel|call(?: us)?(?: on| at)?|(?:联系|客服|咨询|服务)?(?:电话|热线)|電話",
    looks: /(?<![\w-])[+(]?\d[\d ().-]{6,18}\d/,
    unlabelled: /^[+(]?\d{2,4}\)?[ -][\d ().-]{6,14}\d$/,
    stated: (thing) => textsOf(thing.telephone),
  },
  {
    label: { en: "Email", zh: "邮箱" },
    named: "e-?mail|(?:电子|联系)?邮箱|電郵",
    looks: /[\w.+-]+@[\w-]+(\.[\w-]+)+/,
    unlabelled: /[\w.+-]+@[\w-]+(\.[\w-]+)+/,
    stated: (thing) => textsOf(thing.email).map((email) => email.replace(/^mailto:/, "")),
  },
  {
    label: { en: "Address", zh: "地址" },
    named: "address|(?:find|visit) us(?: at)?|(?:公司|联系|门店|办公)?地址",
    looks: /\S.{5,}/,
    unlabelled:
      /^\d+\w? [\p{L} .'-]+ (street|st|road|rd|avenue|ave|lane|way|drive|boulevard|blvd|square|place)\b.*|^.{2,10}[市区县].{1,20}[路街道].{0,10}\d+号.*/iu,
    stated: (thing) => (thing.streetAddress ? [postalAddress(thing)] : textsOf(thing.address)),
  },
  {
    label: { en: "Opening hours", zh: "营业时间" },
    named: "(?:opening |business |office )?hours|open|(?:营业|工作|服务|办公)时间|營業時間",
    looks: /.*\d.*/,
    unlabelled: new RegExp(`^(${DAY}).{0,24}\\d\\s*(:\\d\\d|[ap]m|点).*`, "i"),
    stated: (thing) => [[...textsOf(thing.openingHours), ...openingHours(thing.openingHoursSpecification)].join("; ")],
  },
];

const NEXT_LABEL = new RegExp(`\\s+(?=(?:${KINDS.map(({ named }) => named).join("|")}|fax|传真|邮编)\\s*[:：])`, "i");

/** One value of each kind, from JSON-LD or else the footer. They are only offered: the owner decides. */
export function findFacts(root: Element, things: Thing[]): SiteFact[] {
  const lines = footerLines(root);
  const locale = localeOfText(textOf(root.querySelector("title")) + lines.join(" "));
  return KINDS.flatMap((kind) => {
    const unlabelled = lines.map((line) => kind.unlabelled.exec(line)?.[0]);
    const value = [...things.flatMap(kind.stated), ...labelled(lines, kind), ...unlabelled].find(Boolean);
    return value ? [{ label: kind.label[locale], value: clip(oneLine(value).replace(/[,，;；.。]$/, ""), 300) }] : [];
  });
}

function footerLines(root: Element): string[] {
  const html = all(root, FOOTER).map(({ outerHTML }) => outerHTML.replace(/\s+/g, " ").replace(BREAKS, "\n$&"));
  const footer = parseFragment(html.join("\n"));
  for (const element of all(footer, "script, style")) element.remove();
  const dialled = all(footer, 'a[href^="tel:"]').flatMap((link) => [textOf(link), link.getAttribute("href")?.slice(4)]);
  const lines = (footer.textContent ?? "").replace(/([:：])\s+/g, "$1 ").split(/[\n|｜·•]/);
  return [...lines, ...dialled.map((number) => `tel: ${number}`)]
    .flatMap((line) => oneLine(line).split(NEXT_LABEL))
    .filter((line) => line.length < 300);
}

function labelled(lines: string[], { named, looks }: Kind): (string | undefined)[] {
  const label = new RegExp(`(?:^|[\\s,，;；])(?:${named})(?:\\.?\\s*[:：]\\s*|\\s+(?=[+(\\d]|${DAY}))(.+)`, "i");
  return lines.map((line) => looks.exec(label.exec(line)?.[1] ?? "")?.[0]);
}

function postalAddress(thing: Thing): string {
  const parts = ["streetAddress", "addressLocality", "addressRegion"].flatMap((key) => textsOf(thing[key]));
  if (localeOfText(parts.join("")) === "en") return [...parts, ...textsOf(thing.postalCode)].join(", ");
  // A Chinese address runs from the province to the door, and its street often repeats them.
  return parts.reduce((address, part) => (address.includes(part) ? address : part + address), "");
}

function openingHours(specification: unknown): string[] {
  return ([specification].flat() as (Thing | null | undefined)[]).flatMap((period) => {
    const days = textsOf(period?.dayOfWeek).map((day) => day.split("/").at(-1));
    const times = [period?.opens, period?.closes].flatMap(textsOf).map((time) => time.slice(0, 5));
    return times.length === 2 ? [`${days.join(", ")} ${times.join("–")}`] : [];
  });
}
