import type { Pair, Term } from "./align";
import {
  hasAny,
  hasVerb,
  isBreak,
  isChinese,
  isOneOf,
  isWord,
  kindOf,
  phrasesOf,
  PLAIN_VERBS,
  PREPOSITIONS,
  type Token,
} from "./token";

const BOUNDS = "upto least roughly hourly daily nightly weekly monthly yearly";
/** A small word may come or go, but not give its place to these. */
const EXCHANGES = [
  ["can allow", "will need please done"],
  ["will", "done have can"],
  ["need please", "will"],
  ["need", "can"],
  ["have", "hold make"],
  ["with", "by"],
  ["done", "can will"],
];

/** Only the phrases that the wording draws on count, or a dropped clause could lend it a verb. */
export function exchangesWords(worded: Token[], line: Token[], kept: Token[]): boolean {
  const drawnOn = phrasesOf(line).flatMap((phrase) => (phrase.some((one) => kept.includes(one)) ? phrase : []));
  const page = [...drawnOn, ...line.filter(isBreak)];
  const count = (tokens: Token[], { key }: Token): number => tokens.filter((one) => one.key === key).length;
  const gains = (keys: string, one = worded, other = page): boolean =>
    one.some((token) => isOneOf(token, keys) && count(one, token) > count(other, token));
  const trades = ([lost, gained]: string[]): boolean => gains(lost!, page, worded) && gains(gained!);
  const changesTense = worded.some((one) => page.some(({ key, isPast }) => key === one.key && !isPast !== !one.isPast));
  // "We offer tea and coffee" may become "you can get tea or coffee".
  return (
    EXCHANGES.some(trades) ||
    takesPlace(worded, line) ||
    takesPlace(line, worded) ||
    (gains("use") && !hasAny(worded, "you can") && !hasVerb(page)) ||
    (gains("make") && !hasAny(worded, "can need")) ||
    (gains("can", page, worded) && hasAny(worded, "be") && !hasAny(worded, "allow available")) ||
    (changesTense && !hasAny([...worded, ...page], "be have can will done please need")) ||
    (trades([PLAIN_VERBS, PLAIN_VERBS]) && !(gains("you can") && trades(["give allow", "get use make"]))) ||
    (trades(["and 、 moreover", "or"]) && !hasAny(worded, "can not")) ||
    (trades(["or", "and 、 moreover"]) && (!hasAny(worded, "not") || hasAny(worded, "if"))) ||
    (!isChinese(page) &&
      (trades(["done", "be"]) ||
        (gains((hasAny(page, "be have") || gains("we")) && !hasAny(worded, "you #month") ? "done will" : "done") &&
          !hasAny(page, "#year"))))
  );
}

/** "You" or "we" has changed places with a word: "you tell the host", "the host tells you". */
function takesPlace(one: Token[], other: Token[]): boolean {
  return one.some((token, at) => {
    if (!isOneOf(one[at + 1], "we you") || !(isWord(token) || isOneOf(token, PREPOSITIONS))) return false;
    const place = other.findIndex(({ key }) => key === token.key);
    const next = place < 0 ? undefined : other.slice(place + 1).find((each) => !isOneOf(each, "the a"));
    const now = next && isWord(next) ? one.findLastIndex(({ key }) => key === next.key) : -1;
    return now >= 0 && now < at && one[now - 1]?.key !== token.key;
  });
}

/** Whether the terms that both texts have stand to each other as they do on the page. */
export function keepsRelations(pairs: Pair[]): boolean {
  const runs = pairs.filter(({ step }) => step !== 1);
  return (
    pairs.every((pair, at) => keepsRole(pair) && keepsScope(pairs, at) && keepsCompany(pairs, at)) &&
    runs.every((first, at) => runs.every((second, end) => end <= at || !trade(first, second, runs.slice(at, end))))
  );
}

/** "From Leeds" is not "to Leeds", and "you pay" is not "we pay". */
function keepsRole(pair: Pair): boolean {
  const { worded, page, step } = pair;
  const turns = (one: string, other: string): boolean =>
    hasAny([...page.lead, page.token], one) &&
    !hasAny(page.lead, other) &&
    hasAny(worded.lead, other) &&
    !hasAny(worded.lead, one);
  if (turns("we give", "you") || turns("you your please", "we")) return false;
  if (step === 1 && hasAny(worded.lead, "and or") && !opensItem(page) && !hasVerb([...worded.lead, worded.token]))
    return false;
  const change = changeIn(pair);
  if (step === 1 && change === "to " && page.token.isHan && hasAny(worded.lead, "we you")) return false;
  // A direction may come or go only as its word moves: "consent from a parent", "a parent's consent".
  if (/^(?:from|by) $/.test(change))
    return page.preposition
      ? step !== 1 || hasAny(worded.lead, "use")
      : step < (page.token.isHan ? 2 : 1) || opensItem(page);
  const alike = page.token.isHan ? "at to" : isOneOf(page.token, "#money") ? "at for" : "";
  return !/\w \w/.test(change) || worded.preposition === page.preposition || change === alike;
}

/** A run may move. Two may not trade places, unless they are items of a list or the voice has changed. */
function trade(first: Pair, second: Pair, between: Pair[]): boolean {
  const pivot = between.find(({ rank }) => rank > second.rank && rank < first.rank);
  if (first.rank < second.rank || (opensItem(first.page) && (!pivot || opensItem(pivot.page)))) return false;
  const links = `to from by for with have use ${pivot ? "at" : ""}`;
  const link = first.page.lead.findLast((one) => isOneOf(one, links))?.key;
  if (link && hasAny(second.worded.lead, link) && !hasAny(second.page.lead, link)) return true;
  return Boolean(pivot) && ![first, second].some((pair) => /^(?:by|at|for|with) $/.test(changeIn(pair)));
}

/** Figures of a kind keep their order, with any words that part them. "Small lamps and rugs" are no "small rugs". */
function keepsCompany(pairs: Pair[], at: number): boolean {
  const { page, rank } = pairs[at]!;
  const kind = kindOf(page.token);
  const words = pairs.filter((one) => isWord(one.page.token));
  const rivals = pairs.filter((one) => kind && kindOf(one.page.token) === kind);
  const areApart = rivals.some((rival) => words.some((word) => (word.rank - rank) * (word.rank - rival.rank) < 0));
  if (kind) return [...rivals, ...(areApart ? words : [])].every((one) => pairs.indexOf(one) < at === one.rank < rank);
  const was = pairs.findIndex((one) => one.rank === rank - 1 && !hasVerb([one.page.token]));
  const isCompound = [was, was + 1, at].every((place) => words.includes(pairs[place]!));
  if (!isCompound || page.lead[0] || pairs[was + 1]!.worded.lead[0]) return true;
  const isParted = pairs.slice(Math.min(at, was) + 1, Math.max(at, was) + 1).some(({ worded }) => opensItem(worded));
  if (at < was) return page.token.isHan === true && !isParted;
  return !isParted || !pairs.some((one) => one.rank < rank && opensItem(one.page));
}

/** Its two prepositions, sorted. */
function changeIn({ worded, page }: Pair): string {
  return [worded.preposition, page.preposition].sort().join(" ");
}

function opensItem({ lead }: Term): boolean {
  return lead.some(isBreak);
}

/** A bound keeps its figure, "not" keeps what follows it, and any other operator one of its neighbours. */
function keepsScope(pairs: Pair[], at: number): boolean {
  const { page, rank } = pairs[at]!;
  if (page.token.type !== "operator" || isOneOf(page.token, "usually maybe always all")) return true;
  const onPage = (step: number): Pair | undefined => pairs.find((pair) => pair.rank === rank + step);
  const inWording = (step: number): Pair | undefined => pairs[at + step];
  if (isOneOf(page.token, BOUNDS)) {
    const [was, now] = [onPage, inWording].map((near) =>
      [1, -1, 2, -2].map(near).find((one) => kindOf(one?.page.token)),
    );
    return !was || !now || was === now;
  }
  const keeps = (step: number): boolean => onPage(step) !== undefined && onPage(step) === inWording(step);
  if (page.token.key !== "not") return keeps(1) || keeps(-1) || (page.token.key === "only" && !onPage(1));
  // "We do not store cards" may become "cards are not stored".
  const next = inWording(1);
  if (!next) return !onPage(1) || !pairs.some(({ worded }) => opensItem(worded));
  return keeps(1) || (next.rank > rank && pairs.indexOf(onPage(1)!) > at);
}
