/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DraftCard as Draft } from "@/lib/contracts/chat";
import { editCard, saveEdits, valuesOn } from "../chat/card-edits";
import type { Chat } from "../chat/chat";
import { confirmDraft, type DraftValues, renewDraft } from "../chat/submit-forms";
import { syncMessages } from "../chat/sync-messages";
import { RequestFields } from "./request-fields";
import { emptyFields, useSubmission } from "./use-submission";
import { WindowField } from "./window-field";

type Props = { chat: Chat; draft: Draft; isRepeated: boolean };

export function DraftCard({ chat, draft, isRepeated }: Props): ComponentChildren {
  const { t } = chat;
  const values = valuesOn(chat, draft);
  const [isSent, setSent] = useState(false);
  const { isBusy, problems, dismiss, submit } = useSubmission(chat, ["name", "contact", "topic", "startsAt", "endsAt"]);
  const state = isSent ? "submitted" : (draft.state ?? "pending");
  const isOpen = !isRepeated && (state === "pending" || state === "expired");

  function change(more: Partial<DraftValues>): void {
    dismiss(more);
    editCard(chat, draft, "startsAt" in more ? { time: more } : more);
  }

  // What cannot be saved now stays on the card, and is tried again before the next message.
  const save = (): void => void saveEdits(chat).catch(() => {});
  // Read again after a refusal too: the card may have expired or been voided meanwhile.
  const sync = (): Promise<boolean> => syncMessages(chat);
  const renew = (): Promise<void> => renewDraft(chat, draft).finally(sync);
  const confirm = (): Promise<void> =>
    confirmDraft(chat, draft, values)
      .then(() => setSent(true))
      .finally(sync);

  function send(event: Event): void {
    if (state === "expired") return void submit(event, {}, renew);
    const found = emptyFields(chat, { contact: values.contact, topic: values.topic });
    void submit(event, { ...found, startsAt: values.startsAt === "" ? t.needsTime : undefined }, confirm);
  }

  return (
    <form class="card" aria-label={t.draft} data-state={state} noValidate onSubmit={send} onFocusOut={save}>
      <div class="card-head">
        <h3>{t.draft}</h3>
        <span class={`badge ${isRepeated ? "" : state}`}>{isRepeated ? t.draftBelow : t.draftStates[state]}</span>
      </div>
      {isOpen && (
        <>
          <WindowField
            chat={chat}
            timeZone={draft.timeZone}
            isChanged={draft.changed?.includes("time")}
            value={values}
            error={problems.startsAt ?? problems.endsAt}
            onChange={change}
          />
          <RequestFields
            chat={chat}
            text={{ name: "topic", label: t.topic }}
            values={values}
            problems={problems}
            changed={draft.changed}
            onChange={change}
          />
          <button class="primary" aria-disabled={isBusy}>
            {isBusy ? t.sending : state === "expired" ? t.renew : t.confirm}
          </button>
          {state === "pending" && <p class="hint">{t.code(draft.code)}</p>}
          <p class="hint">{t.seenIfLeft}</p>
        </>
      )}
    </form>
  );
}
