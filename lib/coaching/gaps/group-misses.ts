import { foldText } from "@/lib/search/fold-text";
import { termsOf } from "@/lib/search/terms";

/** The share of all their terms that two wordings must have in common to be one question. */
const SAME_QUESTION = 0.6;
const COMPARED_CHARACTERS = 300;

type Group<Item> = { terms: Set<string>; members: Item[] };

/** Each joins the group whose first wording it is most like, so that a chain of near misses cannot drift. */
export function groupMisses<Item extends { understood: string }>(misses: Item[]): Item[][] {
  const groups: Group<Item>[] = [];
  const groupsByTerm = new Map<string, Group<Item>[]>();
  for (const miss of misses) {
    const terms = questionTerms(miss.understood.slice(0, COMPARED_CHARACTERS));
    const closest = closestGroup(terms, groupsByTerm);
    if (closest) {
      closest.members.push(miss);
      continue;
    }
    const group = { terms, members: [miss] };
    groups.push(group);
    for (const term of terms) groupsByTerm.set(term, [...(groupsByTerm.get(term) ?? []), group]);
  }
  return groups.map((group) => group.members);
}

function questionTerms(question: string): Set<string> {
  const terms = termsOf(question);
  return new Set(terms.length > 0 ? terms : [foldText(question).replace(/[\p{P}\s]/gu, "")]);
}

function closestGroup<Item>(terms: Set<string>, groupsByTerm: Map<string, Group<Item>[]>): Group<Item> | undefined {
  const shared = new Map<Group<Item>, number>();
  for (const term of terms)
    for (const group of groupsByTerm.get(term) ?? []) shared.set(group, (shared.get(group) ?? 0) + 1);
  return [...shared]
    .map(([group, count]) => ({ group, likeness: count / (terms.size + group.terms.size - count) }))
    .filter(({ likeness }) => likeness >= SAME_QUESTION)
    .sort((one, other) => other.likeness - one.likeness)[0]?.group;
}
