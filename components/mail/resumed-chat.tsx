"use client";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { buttonClass } from "@/components/ui/button";
import { ErrorNotice, Loading } from "@/components/ui/notice";
import { hasCode } from "@/lib/client/request-error";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { WidgetLook } from "@/lib/contracts/widget";
import { visitorMailMessages } from "@/lib/i18n/visitor-mail";
import { MailPage } from "./mail-page";
import { mountResumed } from "./mount-resumed";

export function ResumedChat({ look }: { look: WidgetLook }): ReactNode {
  const t = useMessages(visitorMailMessages);
  const locale = useLocale();
  const stage = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<"open" | Error>();
  useEffect(() => {
    mountResumed(stage.current!, location.hash.slice(1, 200), look, locale).then(() => setOutcome("open"), setOutcome);
    // Another mail's link, opened in this tab, differs only after the #.
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, [look, locale]);

  if (hasCode(outcome, "not_found")) {
    return (
      <MailPage title={t.expiredTitle} body={t.expiredBody}>
        <a href={`/chat?lang=${locale}`} className={buttonClass({ variant: "primary" })}>
          {t.newChat}
        </a>
      </MailPage>
    );
  }
  return (
    <>
      <h1 className="sr-only">{t.resumeTitle}</h1>
      {!outcome && <Loading />}
      <div className="mx-auto max-w-sm p-4">
        <ErrorNotice error={outcome instanceof Error ? outcome : null} onRetry={reload} />
      </div>
      <div ref={stage} />
    </>
  );
}

function reload(): void {
  location.reload();
}
