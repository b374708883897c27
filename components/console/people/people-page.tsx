"use client";
import { SearchX, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { useFilter } from "@/components/console/shell/use-filter";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { SearchInput } from "@/components/ui/field";
import { LoadedList } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { usePeople } from "@/lib/client/resources/people";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import type { Person } from "@/lib/contracts/people";
import { peopleMessages } from "@/lib/i18n/people";
import { Avatar } from "./avatar";
import { PersonName } from "./person-name";
import { timelinePath } from "./person-paths";
import { useCountsOf } from "./use-counts-of";

export function PeoplePage(): ReactNode {
  const t = useMessages(peopleMessages);
  const [{ search }, setFilter] = useFilter({ search: "" });
  const q = useDebounced(search.trim());
  const people = usePeople({ query: { q } });
  const empty = q ? (
    <EmptyState icon={SearchX} title={t.noMatch} hint={t.noMatchHint} />
  ) : (
    <EmptyState icon={Users} title={t.empty} hint={t.emptyHint} />
  );
  return (
    <Page title={t.title} description={t.description}>
      <SearchInput
        label={t.search}
        maxLength={200}
        value={search}
        onChange={({ target }) => setFilter({ search: target.value })}
      />
      <LoadedList list={people} empty={empty}>
        {(items) => (
          <Rows>
            {items.map((person) => (
              <PersonRow key={person.contact ?? person.visitorId} person={person} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </Page>
  );
}

function PersonRow({ person }: { person: Person }): ReactNode {
  const t = useMessages(peopleMessages);
  const countsOf = useCountsOf();
  return (
    <Row href={timelinePath(person)}>
      <Avatar who={person} />
      <span className="flex min-w-0 flex-1 flex-col gap-0.5">
        <span className="flex items-center gap-2">
          <PersonName who={person} />
          {person.waiting && <Badge tone="warn">{t.waiting}</Badge>}
          <span className="ml-auto text-xs text-muted">
            <Time at={person.lastActiveAt} />
          </span>
        </span>
        <span className="flex items-center justify-between gap-4 text-[13px] text-muted">
          <span className="truncate">{person.lastWords}</span>
          <span className="shrink-0 text-xs max-sm:hidden">{countsOf(person).join(" · ")}</span>
        </span>
      </span>
    </Row>
  );
}
