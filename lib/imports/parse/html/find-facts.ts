import { localeOfText, type Text } from "@/lib/contracts/locale";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { clip, oneLine } from "@/lib/imports/text";
import { phonesIn } from "../figures";
import { findAddress } from "./find-address";
import { textsOf, type Thing } from "./linked-data";
import { all, textOf } from "./parse-html";
import { wordsOf } from "./visible-lines";

const FOOTER = "footer, [role=contentinfo], #footer, #foot, .footer, .site-footer, .foot, .bottom, .copyright";
const HEADER = "header, [role=banner], #header, .header, .top, .topbar, .top-bar";
const DAY =
  "(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|weekdays|daily|every day|(?:周|星期)[一二三四五六日天]|工作日|每天|每日";

type Kind = {
  label: Text;
  /** The words that a footer puts before it, and the shape of what follows them. */
  named: string;
  looks: RegExp;
  /** A shape that needs no words before it. */
  unlabelled(lines: string[]): (string | undefined)[];
  stated(thing: Thing): string[];
};

const KINDS: Kind[] = [
  {
    label: { en: "Phone", zh: "电话" },
    named: "(?:tele)?phone|tel|call(?: us)?(?: on| at)?|(?:联系|客服|咨询|服务)?(?:电话|热线)|電話",
    looks: /(?<![\w-])[+(]?\d[\d ().-]{6,18}\d/,
    unlabelled: (lines) => lines.map((line) => phonesIn(/fax|传真/i.test(line) ? "" : line)[0]),
    stated: (thing) => textsOf(thing.telephone),
  },
  {
    label: { en: "Email", zh: "邮箱" },
    named: "e-?mail|(?:电子|联系)?邮箱|電郵",
    looks: /[\w.+-]+@[\w-]+(\.[\w-]+)+/,
    unlabelled: matching(/[\w.+-]+@[\w-]+(\.[\w-]+)+/),
    stated: (thing) => textsOf(thing.email).map((email) => email.replace(/^mailto:/, "")),
  },
  {
    label: { en: "Address", zh: "地址" },
    named: "address|(?:find|visit) us(?: at)?|(?:公司|联系|门店|办公)?地址",
    looks: /^(?!\S+@|https?:)\S.{5,}/,
    unlabelled: (lines) => [findAddress(lines)],
    stated: (thing) => (thing.streetAddress ? [postalAddress(thing)] : textsOf(thing.address)),
  },
  {
    label: { en: "Opening hours", zh: "营业时间" },
    named: "(?:opening |business |office )?hours|open|(?:营业|工作|服务|办公)时间|營業時間",
    looks: /.*\d.*/,
    unlabelled: matching(new RegExp(`^(${DAY}).{0,24}\\d\\s*(:\\d\\d|[ap]m|点).*`, "i")),
    stated: (thing) => [[...textsOf(thing.openingHours), ...openingHours(thing.openingHoursSpecification)].join("; ")],
  },
];

const NEXT_LABEL = new RegExp(`\\s+(?=(?:${KINDS.map(({ named }) => named).join("|")}|fax|传真|邮编)\\s*[:：])`, "i");

/** One value of each kind, from JSON-LD else the footer, else the header. They are only offered: the owner decides. */
export function findFacts(root: Element, things: Thing[]): SiteFact[] {
  const lines = linesIn(all(root, FOOTER));
  const above = linesIn(
    all(root, HEADER).filter((header) => !header.closest("main, article") && /\d{3}/.test(header.textContent ?? "")),
  );
  const locale = localeOfText(textOf(root.querySelector("title")) + lines.join(" "));
  return KINDS.flatMap((kind) => {
    const written = [lines, above].flatMap((some) => [...labelled(some, kind), ...kind.unlabelled(some)]);
    const value = [...things.flatMap(kind.stated), ...written].find(Boolean);
    return value ? [{ label: kind.label[locale], value: clip(oneLine(value).replace(/[,，;；.。]$/, ""), 300) }] : [];
  });
}

function matching(shape: RegExp): Kind["unlabelled"] {
  return (lines) => lines.map((line) => shape.exec(line)?.[0]);
}

function linesIn(parts: Element[]): string[] {
  const outermost = parts.filter((part) => !parts.some((other) => other !== part && other.contains(part)));
  const dialled = outermost
    .flatMap((part) => all(part, 'a[href^="tel:"]'))
    .flatMap((link) => [textOf(link), link.getAttribute("href")?.slice(4)]);
  const text = outermost.map((part) => wordsOf(part)).join("\n");
  const lines = text.replace(/([:：])\s+/g, "$1 ").split(/[\n|｜·•]/);
  return [...lines, ...dialled.map((number) => `tel: ${number}`)]
    .flatMap((line) => oneLine(line).split(NEXT_LABEL))
    .filter((line) => line && line.length < 300);
}

function labelled(lines: string[], { named, looks }: Kind): (string | undefined)[] {
  const label = new RegExp(`(?:^|[\\s,，;；])(?:${named})(?:\\.?\\s*[:：]\\s*|\\s+(?=[+(\\d]|${DAY}))(.+)`, "i");
  return lines.map((line, at) => {
    const value = looks.exec(label.exec(line)?.[1] ?? "")?.[0];
    const whole = value && findAddress([value, ...lines.slice(at + 1, at + 4)]);
    return whole?.startsWith(value!) ? whole : value;
  });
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
