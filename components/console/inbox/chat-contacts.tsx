"use client";
import { Plus, X } from "lucide-react";
import Link from "next/link";
import { type FormEvent, type ReactNode, useState } from "react";
import { formatContact } from "@/components/console/people/format-contact";
import { timelinePath } from "@/components/console/people/person-paths";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { fieldError } from "@/lib/client/request-error";
import { attachContact, detachContact } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { doorOfContact } from "@/lib/contracts/doors";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { commonMessages } from "@/lib/i18n/common";
import { inboxMessages } from "@/lib/i18n/inbox";

/** Whose timelines this chat is on, and the way to change that. */
export function ChatContacts({ conversation }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(inboxMessages);
  const locale = useLocale();
  const { id, contact: latest, contacts } = conversation;
  const [isAttaching, setAttaching] = useState(false);
  const detach = useAction((contact: string) => detachContact({ id, query: { contact } }));
  const unsent = latest !== null && !contacts.includes(latest) ? latest : "";
  return (
    <>
      {unsent ? <p>{t.unsentContact(formatContact(unsent))}</p> : contacts.length === 0 && <p>{t.noContact}</p>}
      {contacts.map((contact) => (
        <div key={contact} className="flex items-center justify-between gap-2">
          <Link href={timelinePath({ contact })} prefetch={false} className="text-accent hover:underline">
            {formatContact(contact, locale)}
          </Link>
          {!doorOfContact(contact) && (
            <Button
              small
              variant="ghost"
              aria-label={t.detach(formatContact(contact))}
              title={t.detach(formatContact(contact))}
              disabled={detach.isPending}
              onClick={() => detach.mutate(contact)}
            >
              <X aria-hidden />
            </Button>
          )}
        </div>
      ))}
      <ErrorNotice error={detach.error} />
      {isAttaching ? (
        <AttachForm id={id} suggested={unsent} onDone={() => setAttaching(false)} />
      ) : (
        <Button small className="mt-1 w-fit" onClick={() => setAttaching(true)}>
          <Plus aria-hidden />
          {t.attach}
        </Button>
      )}
    </>
  );
}

function AttachForm({ id, suggested, onDone }: { id: string; suggested: string; onDone: () => void }): ReactNode {
  const t = useMessages(inboxMessages);
  const common = useMessages(commonMessages);
  const [contact, setContact] = useState(suggested);
  const attach = useAction(() => attachContact({ id, body: { contact } }), onDone);
  const problem = fieldError(attach.error, "contact");

  function submit(event: FormEvent): void {
    event.preventDefault();
    attach.mutate();
  }

  return (
    <form onSubmit={submit} className="my-1 flex flex-col gap-2">
      <Field label={t.attachField} hint={t.attachHint} error={problem}>
        <Input autoFocus autoCapitalize="none" value={contact} onChange={({ target }) => setContact(target.value)} />
      </Field>
      {!problem && <ErrorNotice error={attach.error} />}
      <div className="flex gap-2">
        <Button small type="submit" variant="primary" busy={attach.isPending}>
          {t.attachNow}
        </Button>
        <Button small onClick={onDone}>
          {common.cancel}
        </Button>
      </div>
    </form>
  );
}
