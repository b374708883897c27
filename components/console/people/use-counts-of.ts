import { useMessages } from "@/lib/client/use-locale";
import { peopleMessages } from "@/lib/i18n/people";

const KINDS = ["conversations", "bookings", "leads"] as const;

type Counts = Partial<Record<(typeof KINDS)[number], number>>;

/** "2 conversations", "1 booking". What there is none of is left out, unless that is everything. */
export function useCountsOf(): (counts: Counts) => string[] {
  const t = useMessages(peopleMessages);
  return (counts) => {
    const some = KINDS.filter((kind) => counts[kind]);
    return (some.length > 0 ? some : KINDS.filter((kind) => kind in counts)).map((kind) => t[kind](counts[kind] ?? 0));
  };
}
