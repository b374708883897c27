import { useState } from "preact/hooks";
import type { Chat } from "../chat/chat";
import { isRefusal } from "../chat/request";
import { focusComposer } from "./use-panel-focus";

/** By field name. `form` is for what no field of the form can show. */
export type Problems = Record<string, string | undefined>;

type Submission = {
  isBusy: boolean;
  problems: Problems;
  /** Takes back the problems of fields that have been changed since. */
  dismiss(changes: object): void;
  /** `found` holds what the browser can already see to be wrong. */
  submit(event: Event, found: Problems, act: () => Promise<void>): Promise<void>;
};

export function useSubmission(chat: Chat, fields: string[]): Submission {
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Problems>({});

  async function submit(event: Event, found: Problems, act: () => Promise<void>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLElement;
    const panel = form.closest(".panel");
    if (isBusy) return;
    setBusy(true);
    setProblems(found);
    const left = hasAny(found) ? found : await act().then(() => ({}), problemsOf);
    setProblems(left);
    setBusy(false);
    if (!hasAny(left)) return focusComposer(panel);
    requestAnimationFrame(() => form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
  }

  function problemsOf(error: unknown): Problems {
    if (!isRefusal(error)) return { form: chat.t.unreachable };
    const elsewhere = Object.entries(error.fields).filter(([name]) => !fields.includes(name));
    const isShown = elsewhere.length === 0 && hasAny(error.fields);
    return {
      ...error.fields,
      form: isShown ? undefined : [error.message, ...elsewhere.map(([, text]) => text)].join(" "),
    };
  }

  function dismiss(changes: object): void {
    setProblems(Object.fromEntries(Object.entries(problems).filter(([name]) => !(name in changes))));
  }

  return { isBusy, problems, dismiss, submit };
}

export function emptyFields({ t }: Chat, values: Record<string, string>): Problems {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value.trim() ? undefined : t.required]),
  );
}

function hasAny(problems: Problems): boolean {
  return Object.values(problems).some(Boolean);
}
