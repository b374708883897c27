"use client";
import { Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Textarea } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { fieldError } from "@/lib/client/request-error";
import { mailBooking, mailLead, useBookingMail, useLeadMail } from "@/lib/client/resources/mail";
import { useAction } from "@/lib/client/use-action";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { RequestMail } from "@/lib/contracts/mail";
import { mailMessages } from "@/lib/i18n/mail";

const TONES = {
  pending: "neutral",
  retrying: "warn",
  held: "warn",
  sent: "good",
  failed: "bad",
  cancelled: "neutral",
} as const;

type Props = { kind: "lead" | "booking"; id: string; contact: string; small?: boolean };

/** A button for a message left or a booking. Shows nothing unless its contact is an email address. */
export function WriteEmail({ kind, id, contact, small }: Props): ReactNode {
  const t = useMessages(mailMessages);
  const [isOpen, setOpen] = useState(false);
  // Kept here, so that closing the dialog loses nothing.
  const [text, setText] = useState("");
  const lead = useLeadMail({ id, enabled: isOpen && kind === "lead", refreshMs: 2_000 });
  const booking = useBookingMail({ id, enabled: isOpen && kind === "booking", refreshMs: 2_000 });
  const send = useAction(
    (_input: void, keys) => (kind === "lead" ? mailLead : mailBooking)({ id, body: { text }, keys }),
    () => setText(""),
  );
  useLeaveWarning(text.trim() !== "");
  if (!contact.includes("@")) return null;

  function close(): void {
    setOpen(false);
    if (send.isSuccess) send.reset();
  }

  return (
    <>
      <Button small={small} onClick={() => setOpen(true)}>
        <Mail aria-hidden />
        {t.write}
      </Button>
      {isOpen && (
        <Dialog title={t.writeTo(contact)} onClose={close}>
          <Loaded query={kind === "lead" ? lead : booking}>
            {(mail) => (
              <>
                <LastMail mail={mail} />
                {mail.blockedBy && <Notice tone="warn">{t.blocks[mail.blockedBy]}</Notice>}
                {mail.blockedBy || send.isSuccess ? (
                  <Button autoFocus className="self-end" onClick={close}>
                    {t.done}
                  </Button>
                ) : (
                  <DialogForm action={send} submitLabel={t.send} onCancel={close}>
                    <Field label={t.yourMessage} hint={t.writeHint} error={fieldError(send.error, "text")}>
                      <Textarea autoFocus rows={7} value={text} onChange={({ target }) => setText(target.value)} />
                    </Field>
                  </DialogForm>
                )}
              </>
            )}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}

function LastMail({ mail: { last, conversationId } }: { mail: RequestMail }): ReactNode {
  const t = useMessages(mailMessages);
  const locale = useLocale();
  if (!last) return null;
  return (
    <div role="status" className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center gap-2">
        <span className="text-muted">
          {t.lastMail} · <Time at={last.createdAt} />
        </span>
        <Badge tone={TONES[last.status]}>{t.states[last.status]}</Badge>
        <ButtonLink small variant="ghost" href={`/admin/inbox/${conversationId}`}>
          {t.openThread}
        </ButtonLink>
      </div>
      {last.cause && <p className="text-[13px] text-bad wrap-anywhere">{last.cause[locale]}</p>}
    </div>
  );
}
