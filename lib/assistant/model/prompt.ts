import type { ArticleCard } from "@/lib/search/library";
import { plainText } from "@/lib/search/plain-text";
import { visitorsLanguage } from "../turn/reply-language";
import type { Question } from "../reader";
import { usageDay } from "./budgets";
import { clip, estimateTokens, fitting, oneLine } from "./estimate-tokens";
import { historyLines } from "./history-lines";
import { instructionsFor } from "./instructions";
import type { LookUp } from "./look-up";
import { nameOf } from "./own-pages";
import { type ModelRequest, sizeOf } from "./provider/request";
import { toolsFor } from "./tools";

/** In estimated tokens. The whole leaves a margin under 6,000 for a provider's own framing and tokeniser. */
const ROOM = { whole: 5_700, message: 500, history: 300, list: 340, summary: 40, notes: 120, framing: 50 };

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
const WEEKDAY = new Intl.DateTimeFormat("en", { weekday: "long", timeZone: "UTC" });

/**
 * Gives the request for each call, from the notes on the model's steps so far. What is the same in every turn comes
 * first, so that a provider can cache it: the tools, the instructions, and a site that is small enough to show whole.
 */
export function preparePrompt(question: Question, lookUp: LookUp): (notes: string[]) => ModelRequest {
  const instructions = instructionsFor(question.settings);
  const situation =
    section("Now", now(question, lookUp)) + section("Earlier messages", historyLines(question, ROOM.history));
  const message = section("Visitor's message", [clip(question.message, ROOM.message)]);
  const roomWith = (isWhole: boolean, steps: string): number =>
    ROOM.whole -
    ROOM.framing -
    sizeOf({ instructions, tools: toolsFor(question.settings, isWhole), prompt: situation + steps + message });
  lookUp.tryWhole(roomWith(true, ""));

  return (notes) => {
    const { isWhole } = lookUp;
    const steps = section("Your steps so far", fitting(notes.toReversed(), ROOM.notes, (note) => note).reverse());
    const text = lookUp.render(roomWith(isWhole, steps) - ROOM.list) || "Nothing.";
    const tools = toolsFor(question.settings, isWhole);
    const closest = lookUp.closest.join(", ");
    const tail = `${closest && `Closest lines, which may not answer: ${closest}\n\n`}${situation}${steps}${message}`;
    if (isWhole)
      return {
        tools,
        instructions: `${instructions}\n\n${section("The whole site", [text])}`.trim(),
        prompt: tail.trim(),
      };
    const site = section("From the site", [text]) + section("Other pages, unread", unread(lookUp, question));
    return { tools, instructions, prompt: (site + tail).trim() };
  };
}

function now(question: Question, { page }: LookUp): string[] {
  const today = usageDay(question.settings.timeZone);
  const language = visitorsLanguage(question);
  return [
    `Today: ${WEEKDAY.format(new Date(today))} ${today}`,
    ...(page ? [`The visitor is on the page: ${nameOf(page, question)}`] : []),
    `The visitor seems to write in ${LANGUAGES.of(language === "zh" ? "zh-Hans" : language)}.`,
  ];
}

/** Titles come first. The best matches get a summary, for as long as there is room. */
function unread({ cards, shown }: LookUp, question: Question): string[] {
  const others = cards.filter((card) => !shown.hasPage(card));
  const names = fitting(
    others.map((card) => nameOf(card, question)),
    ROOM.list,
    (name) => name,
  );
  const left = ROOM.list - estimateTokens(names.join("\n"));
  const summaries = fitting(others.map(summaryOf), left, (summary) => summary);
  return names.map((name, at) => name + (summaries[at] ?? ""));
}

/** Only a whole, short sentence: a default summary may be a scrap of markup, an address or a cut paragraph. */
function summaryOf({ summary }: ArticleCard): string {
  const text = oneLine(plainText(summary));
  const isSentence = /^[^[\]<>{}|]{8,}[^.][.!?。！？]$/.test(text) && !text.includes("://");
  return isSentence && estimateTokens(text) <= ROOM.summary ? ` | ${text}` : "";
}

function section(title: string, lines: string[]): string {
  return lines.length > 0 ? `# ${title}\n${lines.join("\n")}\n\n` : "";
}
