"use client";
import { Trash2 } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { fieldError } from "@/lib/client/request-error";
import { getSettings, saveSettings, useRefusedOrigins } from "@/lib/client/resources/settings";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { installMessages } from "@/lib/i18n/widget-install";

const REFRESH_MS = 5_000;

export function AllowedOrigins({ allowed }: { allowed: string[] }): ReactNode {
  const t = useMessages(installMessages);
  const { remove } = useMessages(commonMessages);
  const [typed, setTyped] = useState("");
  const refused = useRefusedOrigins({ refreshMs: REFRESH_MS }).data?.items;
  const change = useAction(changeOrigins);
  const problem = fieldError(change.error, "allowedOrigins");

  function add(event: FormEvent): void {
    event.preventDefault();
    const pieces = typed
      .normalize("NFKC")
      .trim()
      .split(/[\s,;、]+(?=\S)/);
    // Words are no list of addresses. Sent whole, they get the server's refusal.
    const added = pieces.every((piece) => /[.:]|^localhost$/.test(piece)) ? pieces : [typed];
    change.mutate({ added }, { onSuccess: () => setTyped("") });
  }

  return (
    <>
      <form onSubmit={add}>
        <Field label={t.originLabel} error={problem}>
          <div className="flex gap-2">
            <Input
              inputMode="url"
              placeholder="https://www.example.com"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit" variant="primary" busy={change.isPending}>
              {t.allow}
            </Button>
          </div>
        </Field>
      </form>
      {!problem && <ErrorNotice error={change.error} />}
      {allowed.length === 0 ? (
        <p className="text-[13px] text-muted">{t.noOrigins}</p>
      ) : (
        <Rows>
          {allowed.map((origin) => (
            <Row key={origin}>
              <span className="min-w-0 flex-1 wrap-anywhere">{origin}</span>
              <Button
                small
                variant="ghost"
                aria-label={`${remove} ${origin}`}
                disabled={change.isPending}
                onClick={() => change.mutate({ removed: origin })}
              >
                <Trash2 aria-hidden />
              </Button>
            </Row>
          ))}
        </Rows>
      )}
      {refused && refused.length > 0 && (
        <div className="flex flex-col gap-2">
          <div>
            <h3 className="font-medium">{t.refused}</h3>
            <p className="text-[13px] text-muted">{t.refusedHint}</p>
          </div>
          <Rows>
            {refused.map(({ origin, lastSeenAt }) => (
              <Row key={origin}>
                <span className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-3">
                  <span className="wrap-anywhere">{origin}</span>
                  <span className="text-[13px] text-muted">
                    <Time at={lastSeenAt} />
                  </span>
                </span>
                <Button
                  small
                  aria-label={t.allowOrigin(origin)}
                  disabled={change.isPending}
                  onClick={() => change.mutate({ added: [origin] })}
                >
                  {t.allow}
                </Button>
              </Row>
            ))}
          </Rows>
        </div>
      )}
    </>
  );
}

/** The list is replaced whole, so it is read first: the one on screen may be older than another admin's change. */
async function changeOrigins({ added = [], removed }: { added?: string[]; removed?: string }): Promise<void> {
  const { allowedOrigins } = await getSettings();
  const body = { allowedOrigins: [...allowedOrigins.filter((origin) => origin !== removed), ...added] };
  await saveSettings({ body });
}
