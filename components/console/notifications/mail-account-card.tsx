"use client";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { MailServer, SignInTest } from "@/lib/contracts/mail-account";
import { commonMessages } from "@/lib/i18n/common";
import { mailMessages } from "@/lib/i18n/mail";
import { notificationMessages } from "@/lib/i18n/notifications";
import { type AccountForm, MailAccountDialog } from "./mail-account-dialog";

type Props = {
  form: AccountForm;
  source: MailServer["source"];
  description: string;
  setLabel: string;
  removal: { question: string; consequence: string; act(): Promise<unknown> };
  test(): Promise<SignInTest>;
  /** What last went wrong in the background. A test's result is newer, and takes its place. */
  cause?: string | null;
  children?: ReactNode;
};

/** The mail server or the mailbox. A sign-in is tested as soon as it is saved. */
export function MailAccountCard({
  form,
  source,
  description,
  setLabel,
  removal,
  children,
  ...checks
}: Props): ReactNode {
  const t = useMessages(mailMessages);
  const { securities } = useMessages(notificationMessages);
  const common = useMessages(commonMessages);
  const [editing, setEditing] = useState(false);
  const test = useAction(() => checks.test());
  const cause = test.data ? test.data.cause : !test.isPending && checks.cause;
  const { host, port, security } = form.saved;

  function testSaved(): void {
    setEditing(false);
    test.reset();
    test.mutate();
  }

  const actions = (
    <>
      {source !== "none" && (
        <Button busy={test.isPending} onClick={() => test.mutate()}>
          {t.testSignIn}
        </Button>
      )}
      {source !== "environment" && (
        <Button onClick={() => setEditing(true)}>{source === "none" ? setLabel : common.edit}</Button>
      )}
      {source === "console" && (
        <ConfirmButton confirmLabel={common.remove} {...removal}>
          {common.remove}
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Card title={form.title} description={description} actions={actions}>
      {source !== "none" && (
        <>
          <p className="wrap-anywhere">
            {host}:{port}{" "}
            <span className="text-muted">
              · {securities[security]} · {form.address.saved}
            </span>
          </p>
          {cause && <Notice tone="bad">{cause}</Notice>}
          {test.data?.signedIn && <Notice tone="good">{t.signedIn}</Notice>}
          <ErrorNotice error={test.error} />
          {children}
        </>
      )}
      {editing && <MailAccountDialog form={form} onSaved={testSaved} onClose={() => setEditing(false)} />}
    </Card>
  );
}
