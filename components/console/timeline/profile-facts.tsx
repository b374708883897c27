"use client";
import Link from "next/link";
import type { ReactNode } from "react";
import { ContactLink } from "@/components/console/bookings/contact-link";
import { formatContact } from "@/components/console/people/format-contact";
import { timelinePath } from "@/components/console/people/person-paths";
import { useCountsOf } from "@/components/console/people/use-counts-of";
import { Badge } from "@/components/ui/badge";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { PersonProfile } from "@/lib/contracts/people";
import { peopleMessages } from "@/lib/i18n/people";
import { timelineMessages } from "@/lib/i18n/timeline";

export function ProfileFacts({ profile }: { profile: PersonProfile }): ReactNode {
  const t = useMessages(timelineMessages);
  const { waiting } = useMessages(peopleMessages);
  const locale = useLocale();
  const countsOf = useCountsOf();
  const { name, contact, otherContacts, browsers } = profile;
  return (
    <div className="flex flex-col gap-1 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {name && contact && <ContactLink contact={contact} />}
        {!contact && otherContacts.length === 0 && <span>{t.noContact}</span>}
        <span>{countsOf(profile).join(" · ")}</span>
        {profile.waiting && <Badge tone="warn">{waiting}</Badge>}
      </p>
      {otherContacts.length > 0 && (
        <p className="flex flex-wrap gap-x-2 text-[13px]">
          {t.otherContacts}
          {otherContacts.map((other) => (
            <Link
              key={other}
              href={timelinePath({ contact: other })}
              prefetch={false}
              className="text-accent underline"
            >
              {formatContact(other, locale)}
            </Link>
          ))}
        </p>
      )}
      {browsers > 1 && <p className="text-[13px]">{t.browsers(browsers)}</p>}
    </div>
  );
}
