"use client";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useMailbox } from "@/lib/client/resources/mail";
import { useMessages } from "@/lib/client/use-locale";
import { mailMessages } from "@/lib/i18n/mail";

/** For an admin. Shows nothing while the mailbox can be read. */
export function MailboxNotice(): ReactNode {
  const t = useMessages(mailMessages);
  const cause = useMailbox({ refreshMs: 30_000 }).data?.cause;
  if (!cause) return null;
  const action = (
    <ButtonLink small href="/admin/settings/notifications">
      {t.fixMailbox}
    </ButtonLink>
  );
  return (
    <Notice tone="bad" action={action}>
      <p className="font-medium">{t.unreadable}</p>
      <p className="line-clamp-2 text-[13px]">{cause}</p>
    </Notice>
  );
}
