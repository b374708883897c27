import { VERB_SIGNS } from "./clauses";
import { has, holds, isClaim, isOneOf, isSame, isWord, kindOf, type Token } from "./token";

/** "From Leeds" is not "to Leeds", "you pay" is not "we pay", and "and a visa" is not "or a visa". */
const OPPOSED = ["from to", "we you", "and or", "with for", "to or", "to and"].map((pair) => pair.split(" "));
/** The page's word, and one that may not take its place. */
const EXCHANGED = ["can will", "need can", "will done", "will have", "can need"].map((pair) => pair.split(" "));
const BOUNDS = "upto least roughly hourly daily nightly weekly monthly yearly";

/** Whether words that both have stand to each other as they do on the page. */
export function keepsRelations(worded: Token[], source: Token[]): boolean {
  const gains = (key = "", one: Token[], other: Token[]): boolean => has(one, key) && !has(other, key);
  return (
    source.every((token, at) =>
      token.type === "operator" ? keepsScope(at, worded, source) : keepsOrder(token, worded, source),
    ) &&
    !swapsWords(worded, source) &&
    !reverses(worded, source) &&
    !splitsItem(worded, source) &&
    !OPPOSED.some(([one, other]) => turns(one, other, worded, source) || turns(other, one, worded, source)) &&
    !EXCHANGED.some(([wanted, given]) => gains(given, worded, source) && gains(wanted, source, worded))
  );
}

/** Figures of one kind keep their order, and if words part them, so do the words. */
function keepsOrder(figure: Token, worded: Token[], source: Token[]): boolean {
  const isLike = (token: Token): boolean => kindOf(token) === kindOf(figure) && holds(worded, token);
  if (!kindOf(figure) || source.find(isLike) !== figure) return true;
  const isParted = source.slice(source.findIndex(isLike), source.findLastIndex(isLike)).some(isWord);
  const order = (tokens: Token[]): string => {
    const shared = tokens.filter(
      (one) => (isLike(one) || (isParted && isWord(one))) && holds(worded, one) && holds(source, one),
    );
    return [...new Set(shared.map(({ key }) => key))].join();
  };
  return order(worded) === order(source);
}

/** Two words have changed places if each now follows what the other followed, or if both are names. */
function swapsWords(wording: Token[], page: Token[]): boolean {
  const [worded = [], source = []] = [wording, page].map((tokens) =>
    tokens.filter((one) => !isOneOf(one, "a the your")),
  );
  const placed = source
    .map((token, was) => ({ token, was, now: worded.findIndex((one) => holds([one], token)) }))
    .filter(({ token, was, now }) => isWord(token) && now >= 0 && !holds(source.slice(0, was), token));
  return placed.some((one) =>
    placed.some((other) => {
      if (one.was >= other.was || one.now < other.now) return false;
      const between = source.slice(one.was, other.was);
      if (has(between, ", and or &") || isOneOf(between.at(-1), "be")) return false;
      if (one.token.isName && other.token.isName && !has(between, "at with")) return true;
      const follows = (now: number, was: number): boolean => worded[now - 1]?.key === source[was - 1]?.key;
      return follows(one.now, other.was) && follows(other.now, one.was);
    }),
  );
}

/** "We give you" is not "we take". */
function reverses(worded: Token[], source: Token[]): boolean {
  const uses = (tokens: Token[], verb: string): string[] =>
    tokens.flatMap(({ key }, at) => (key === verb ? `${tokens[at - 2]?.key} ${tokens[at - 1]?.key}` : []));
  return [
    ["give", "get"],
    ["get", "give"],
  ].some(([one, other]) => uses(source, one!).some((use) => uses(worded, other!).includes(use)));
}

/** The words of one item of a list stay together. */
function splitsItem(worded: Token[], source: Token[]): boolean {
  let count = 0;
  const items = source.map(({ type }) => (type === "break" ? ++count : count));
  const placed = worded.flatMap((token) => {
    const places = source.flatMap((one, at) => (isWord(one) && isSame(one, token) ? at : []));
    return places.length === 1 && source.slice(0, places[0]).findLast(({ type }) => type === "break")?.key !== "("
      ? items[places[0]!]!
      : [];
  });
  const isItem = (item: number): boolean =>
    item > 0 &&
    !has(
      source.filter((_, at) => items[at] === item),
      VERB_SIGNS,
    );
  return placed.some((item, at) => isItem(item) && placed[at + 1] !== item && placed.includes(item, at + 1));
}

/** A bound keeps its figure, "before" keeps a neighbour on the same side, and "not" and "only" keep what follows them. */
function keepsScope(at: number, worded: Token[], source: Token[]): boolean {
  const operator = source[at]!;
  const sides = (tokens: Token[], place: number): Token[][] =>
    [tokens.slice(0, place).reverse(), tokens.slice(place + 1)].map((side) =>
      side.filter((one) => isClaim(one) && one.type !== "operator"),
    );
  const [left = [], right = []] = sides(source, at);
  const keeps = (token: Token, place: number): boolean => {
    if (token.key !== operator.key) return false;
    const [nowLeft = [], nowRight = []] = sides(worded, place);
    if (isOneOf(operator, BOUNDS)) {
      const figure = figureNear(source, at);
      return !figure || figure === (figureNear(worded, place) ?? figure);
    }
    if (isOneOf(operator, "before after until non without"))
      return (left[0] && left[0].key === nowLeft[0]?.key) || right[0]?.key === nowRight[0]?.key;
    const focus = right.find((one) => holds(worded, one));
    const end = worded.findIndex((one, index) => index > place + 1 && one.key === ",");
    if (operator.key === "if" && focus && end > 0 && source[at + 1]?.key !== ",")
      return holds(worded.slice(place, end), focus);
    if (!focus || !isOneOf(operator, "not only if except") || holds(nowRight, focus)) return true;
    // "We do not store cards" may become "cards are not stored".
    const passed = worded.slice(
      worded.findIndex((one) => isSame(one, focus)),
      place,
    );
    return (
      operator.key === "not" && !has(passed, ", but") && (!left[0] || source[at + 1] !== focus) && !has(source, "if")
    );
  };
  return !holds(worded, operator) || worded.some(keeps);
}

function figureNear(tokens: Token[], at: number): string | undefined {
  const steps = tokens[at]!.isHan || tokens[at]!.key.endsWith("ly") ? [-1, 1, -2, 2] : [1, -1, 2];
  return steps.map((step) => tokens[at + step]).find((token) => token && kindOf(token))?.key;
}

/** The wording has `given` before a word that the page has only after `wanted`. */
function turns(given = "", wanted = "", worded: Token[], source: Token[]): boolean {
  const after = (key: string, tokens: Token[]): string[] =>
    tokens.flatMap((token, at) => {
      const next = token.key === key ? tokens.slice(at + 1).find(({ type }) => type !== "filler") : undefined;
      return next && isClaim(next) ? next.key : [];
    });
  const kept = [...after(given, source), ...after(wanted, worded)];
  return after(given, worded).some((key) => after(wanted, source).includes(key) && !kept.includes(key));
}
