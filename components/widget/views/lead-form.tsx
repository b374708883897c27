/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatMessage } from "@/lib/contracts/chat";
import { type Chat, newId } from "../chat/chat";
import { isRefusal, Refusal } from "../chat/request";
import { type Attempt, type LeadValues, leaveMessage } from "../chat/submit-forms";
import { RequestFields } from "./request-fields";
import { focusComposer } from "./use-panel-focus";
import { emptyFields, useSubmission } from "./use-submission";

type Props = { chat: Chat; messages: ChatMessage[]; question?: string; onDone: () => void };

export function LeadForm({ chat, messages, question, onDone }: Props): ComponentChildren {
  const { t } = chat;
  const form = useRef<HTMLFormElement>(null);
  const [known] = useState(() => knownValues(chat, messages, question));
  const [values, setValues] = useState(known);
  // The key outlasts edits, so that sending again after a lost answer never leaves a second message unasked.
  const [attempt, setAttempt] = useState<Attempt>(() => ({ key: newId() }));
  const { isBusy, problems, dismiss, submit } = useSubmission(chat, ["name", "contact", "message"]);

  useLayoutEffect(() => {
    form.current?.querySelector("input")?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function change(more: Partial<LeadValues>): void {
    dismiss(more);
    setValues({ ...values, ...more });
  }

  function send(event: Event): void {
    const found = emptyFields(chat, { contact: values.contact, message: values.message });
    void submit(event, found, () => leaveMessage(chat, values, attempt).then(onDone, offerAmendment));
  }

  function offerAmendment(error: unknown): never {
    if (!isRefusal(error, "idempotency_conflict")) throw error;
    setAttempt({ key: newId(), amends: attempt.amends ?? attempt.key });
    throw new Refusal({ error: { code: error.code, message: t.firstWasSent } });
  }

  function cancel(): void {
    focusComposer(form.current);
    onDone();
  }

  return (
    <form ref={form} class="card" aria-label={t.leaveMessage} aria-live="off" onSubmit={send}>
      <h3>{t.leaveMessage}</h3>
      {known.contact && <p class="hint">{t.reusedDetails}</p>}
      <RequestFields
        chat={chat}
        text={{ name: "message", label: t.leadMessage }}
        values={values}
        problems={problems}
        onChange={change}
      />
      <div class="actions">
        <button class="primary" aria-disabled={isBusy}>
          {isBusy ? t.sending : attempt.amends ? t.sendChanges : t.leadSend}
        </button>
        <button type="button" class="secondary" onClick={cancel}>
          {t.cancel}
        </button>
      </div>
    </form>
  );
}

function knownValues({ host, t }: Chat, messages: ChatMessage[], given?: string): LeadValues {
  const drafts = messages.flatMap((message) => (message.role === "assistant" && message.draft) || []);
  const { name = "", contact = "" } = host.memory.read().details ?? drafts.at(-1) ?? {};
  const said = messages.flatMap((message) =>
    message.role === "visitor" && message.text !== t.personRequest ? message : [],
  );
  const question = said.findLast(({ wordless }) => !wordless) ?? said.at(-1);
  return { name, contact, message: given ?? question?.text ?? "" };
}
