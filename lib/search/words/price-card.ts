const LONGEST_PRICE_LINE = 40;
const RECURRING_PRICE =
  /^[^\p{Sc}\d]{0,6}(?:\p{Sc} ?[\d.,]+|[\d.,]+ ?[\p{Sc}元]) ?(?:\/|per |a |每) ?(?:user|seat|mo|y(?:ea)?r|week|[人月年季])/iu;

/** A pricing card shows a name over "$48/month", and never says the word by which a visitor asks for it. */
export function impliedByCard(heading: string | undefined, opening: string): string {
  const isCard =
    heading && opening.length <= LONGEST_PRICE_LINE && RECURRING_PRICE.test(opening.replace(/~~.*?~~|\*/g, "").trim());
  return isCard ? "plan package tier subscription 套餐" : "";
}
