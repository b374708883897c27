"use client";
import type { ReactNode } from "react";
import { useNameOf } from "@/components/console/people/use-name-of";
import { Time } from "@/components/console/shell/time";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { useMessages } from "@/lib/client/use-locale";
import type { Browser } from "@/lib/contracts/privacy";
import { peopleMessages } from "@/lib/i18n/people";
import { privacyMessages } from "@/lib/i18n/privacy";

type Props = { hint: string; browsers: Browser[]; ticked: string[]; onChange: (ticked: string[]) => void };

export function BrowserChoices({ hint, browsers, ticked, onChange }: Props): ReactNode {
  const t = useMessages(privacyMessages);
  const people = useMessages(peopleMessages);
  const nameOf = useNameOf();
  if (browsers.length === 0) return <Card title={t.browsers} description={t.noBrowsers} />;
  const chooseAll = browsers.length > 1 && (
    <Button small onClick={() => onChange(browsers.map(({ visitorId }) => visitorId))}>
      {t.chooseAll}
    </Button>
  );
  return (
    <Card title={t.browsers} description={hint} actions={chooseAll}>
      <Rows>
        {browsers.map(({ visitorId, name, otherContacts, conversations, latest, onTimeline, holding }) => (
          <Row key={visitorId} className="flex-wrap">
            <label className="flex min-w-0 flex-1 basis-64 cursor-pointer items-start gap-3">
              <input
                type="checkbox"
                className="mt-0.5 size-4 shrink-0 accent-accent"
                checked={ticked.includes(visitorId)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...ticked, visitorId] : ticked.filter((id) => id !== visitorId))
                }
              />
              <span className="flex min-w-0 flex-col gap-0.5 text-[13px] text-muted wrap-anywhere">
                <span>
                  <span className="mr-2 text-sm font-medium text-ink">{nameOf({ name, visitorId })}</span>
                  {people.conversations(conversations)}
                </span>
                {latest && (
                  <span className="line-clamp-2">
                    <Time at={latest.at} /> · {latest.opening}
                  </span>
                )}
                {otherContacts.length > 0 && `${t.alsoGave} ${otherContacts.join(", ")}`}
                {!onTimeline && <span className="text-warn">{t.onlyInChat}</span>}
              </span>
            </label>
            {latest && (
              <a
                href={`/admin/inbox/${latest.id}`}
                target="_blank"
                className="ml-7 text-[13px] text-accent hover:underline"
              >
                {t.readChat}
              </a>
            )}
            {holding.length > 0 && (
              <div className="flex min-w-0 basis-full flex-col gap-0.5 pl-7 text-[13px] text-muted">
                {t.holding}
                {holding.map(({ id, at, opening }) => (
                  <a
                    key={id}
                    href={`/admin/inbox/${id}`}
                    target="_blank"
                    className="truncate text-accent hover:underline"
                  >
                    <Time at={at} /> · {opening}
                  </a>
                ))}
              </div>
            )}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
