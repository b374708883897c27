"use client";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { allowMail, stopMail } from "@/lib/client/resources/mail";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { visitorMailMessages } from "@/lib/i18n/visitor-mail";
import { MailPage } from "./mail-page";

/** It takes a press of the button, since scanners open every link in a mail. `wasStopped` is null for a bad link. */
export function StopMail({
  token,
  site,
  wasStopped,
}: {
  token: string;
  site: string;
  wasStopped: boolean | null;
}): ReactNode {
  const t = useMessages(visitorMailMessages);
  const [isStopped, setStopped] = useState(wasStopped);
  const change = useAction(
    (stop: boolean) => (stop ? stopMail : allowMail)({ token }),
    (_result, stop) => setStopped(stop),
  );
  if (isStopped === null) return <MailPage title={t.badStopTitle} body={t.badStopBody} />;
  return (
    <MailPage title={isStopped ? t.stoppedTitle : t.stopTitle} body={t.stopBody(site)}>
      <ErrorNotice error={change.error} />
      <Button variant={isStopped ? "secondary" : "primary"} onClick={() => change.mutate(!isStopped)}>
        {isStopped ? t.allowAgain : t.stop}
      </Button>
    </MailPage>
  );
}
