"use client";
import { History, ShieldUser } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { personInAddress, personQueryOf, privacyPath, type Who } from "@/components/console/people/person-paths";
import { useNameOf } from "@/components/console/people/use-name-of";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { fieldError } from "@/lib/client/request-error";
import { useProfile, useTimeline } from "@/lib/client/resources/people";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { LIMITS } from "@/lib/contracts/limits";
import { peopleMessages } from "@/lib/i18n/people";
import { timelineMessages } from "@/lib/i18n/timeline";
import { ProfileFacts } from "./profile-facts";
import { TimelineDays } from "./timeline-days";
import { TimelineEnd } from "./timeline-end";

const REFRESH_MS = 10_000;

export function TimelinePage(): ReactNode {
  const address = useSearchParams();
  // Keyed, so that one person's history is never on screen under another's name.
  return <Timeline key={address.toString()} who={personInAddress(address)} />;
}

function Timeline({ who }: { who: Who }): ReactNode {
  const t = useMessages(timelineMessages);
  const people = useMessages(peopleMessages);
  const nameOf = useNameOf();
  const isAdmin = useConsole().staff.role === "admin";
  const [view, setView] = useState<"everything" | "withoutChats">("everything");
  const query = personQueryOf(who);
  const profile = useProfile({ query, refreshMs: REFRESH_MS }).data;
  const list = useTimeline({
    query: { ...query, chats: view === "everything", limit: LIMITS.pageItems },
    refreshMs: REFRESH_MS,
  });
  const unreadable = fieldError(list.error, "contact");
  const [title, hint] = view === "everything" ? [t.empty, t.emptyHint] : [t.noRequests, t.noRequestsHint];
  const actions = profile && (
    <>
      <Segmented
        label={t.show}
        value={view}
        options={(["everything", "withoutChats"] as const).map((value) => ({ value, label: t[value] }))}
        onChange={setView}
      />
      {isAdmin && (
        <ButtonLink href={privacyPath(profile)}>
          <ShieldUser aria-hidden />
          {t.exportOrErase}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page
      title={profile ? nameOf(profile) : t.title}
      description={profile && <ProfileFacts profile={profile} />}
      back={{ href: "/admin/people", label: people.title }}
      actions={actions}
    >
      {unreadable ? (
        <EmptyState icon={History} title={unreadable} hint={t.emptyHint} />
      ) : (
        <LoadedList list={list} empty={<EmptyState icon={History} title={title} hint={hint} />}>
          {(items) => (
            <div className="border-t pt-4">
              <TimelineDays items={items} />
              {profile && !list.hasMore && <TimelineEnd items={items} profile={profile} />}
            </div>
          )}
        </LoadedList>
      )}
    </Page>
  );
}
