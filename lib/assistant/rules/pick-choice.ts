import type { ArticleLink, Choice, ReplyContent } from "@/lib/contracts/chat";
import type { Question } from "../reader";
import { bareText } from "./closed-sets";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const HAN_DIGITS = "一二三四五六七八";

const ENGLISH =
  /^(?:(?:ok|yes|i mean|i meant|i want|id like|show me|open|tell me (?:more )?about|what about|what does) )?(?:the )?(?:(?:number|no|option|choice|item) )?(\w+?)(?:(?<=\d)(?:st|nd|rd|th))?(?: (?:one|option|choice|page|article|link))?(?: say)?$/;
const CHINESE =
  /^(?:我?(?:选择?|要|想?看看?|想了解)|打开|就|讲讲|说说)?(?:第 ?|选项 ?)?([\d一二三四五六七八]|最后一) ?[个项篇条号页]?(?:文章|页面)?(?:[讲说写]的?是?了?什么)?$/;

/** What the visitor tapped, or named by its number, among the things that the last reply offered. */
export function pickChoice(said: string, offer: Partial<ReplyContent> = {}): ArticleLink | Choice | undefined {
  const { links = [], choices = [] } = offer;
  const tapped = links.find(({ title }) => title === said) ?? choices.find(({ message }) => message === said);
  if (tapped) return tapped;

  const bare = bareText(said);
  // After "when shall they call?", a bare 2 is an hour.
  if (offer.asking && !/[a-z]{3}|第/.test(bare)) return undefined;
  const index = indexNamed(bare);
  return index === undefined ? undefined : (links.length > 0 ? links : choices).at(index);
}

export function lastReply({ history }: Question): ReplyContent | undefined {
  const last = history.findLast(({ role }) => role !== "visitor");
  return last?.role === "assistant" ? last : undefined;
}

function indexNamed(bare: string): number | undefined {
  const word = ENGLISH.exec(bare)?.[1] ?? CHINESE.exec(bare)?.[1];
  if (!word) return undefined;
  if (word === "last" || word === "最后一") return -1;
  const indexes = [
    ORDINALS.indexOf(word),
    CARDINALS.indexOf(word),
    HAN_DIGITS.indexOf(word),
    /^\d$/.test(word) ? Number(word) - 1 : -1,
  ];
  return indexes.find((index) => index >= 0);
}
