import { topicOf } from "@/lib/articles/page-topic";
import { standingOf } from "@/lib/articles/standing";
import { pathOfAddress } from "@/lib/contracts/path-of-address";
import type { ArticleCard } from "@/lib/search/library";
import type { Question } from "../reader";
import { clip } from "./estimate-tokens";

const KEY_TOPICS = ["contact", "prices", "home", "services", "faq", "about"];
/** A site with more own pages than this is a manual or a catalogue, and an arbitrary few of them say nothing. */
const FEW = 24;
const STANDINGS = { own: "own page", post: "post", past: "past event" };

const ranks = new WeakMap<ArticleCard, number>();

/** The pages that speak for the firm, those that visitors need most first. The order is the same in every turn. */
export function ownPages({ library, settings }: Question): ArticleCard[] {
  const own = library.list(library.size).filter((card) => isOwn(card, settings));
  const key = own.length > FEW ? own.filter((card) => rankOf(card) < KEY_TOPICS.length) : own;
  return inOrder(key).slice(0, FEW);
}

export function isOwn(card: ArticleCard, settings: Question["settings"]): boolean {
  return standingOf(card, settings, new Date()) === "own";
}

export function inOrder(cards: ArticleCard[]): ArticleCard[] {
  return cards.toSorted((one, other) => rankOf(one) - rankOf(other) || (one.slug < other.slug ? -1 : 1));
}

export function visitorsPage({ library, conversation: { pageUrl } }: Question): ArticleCard | undefined {
  return pageUrl ? library.atAddress(pageUrl)?.card : undefined;
}

/** "title | slug | own page", or "… | post, 2021-03-05". */
export function nameOf(card: ArticleCard, { settings }: Question): string {
  const standing = STANDINGS[standingOf(card, settings, new Date())];
  const day = card.lastDay ?? card.date?.slice(0, 10);
  return `${clip(card.title, 120)} | ${card.slug} | ${standing}${day ? `, ${day}` : ""}`;
}

function rankOf(card: ArticleCard): number {
  if (!ranks.has(card)) {
    const path = pathOfAddress(card.url);
    const topic = path === "/" ? "home" : (topicOf(card.title) ?? topicOf(path.split("/").at(-1)!));
    const rank = KEY_TOPICS.indexOf(topic ?? "");
    ranks.set(card, rank >= 0 ? rank : KEY_TOPICS.length + Number(topic === "legal"));
  }
  return ranks.get(card)!;
}
