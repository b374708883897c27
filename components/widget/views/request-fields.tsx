/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Chat } from "../chat/chat";
import { Field } from "./field";
import type { Problems } from "./use-submission";

type Props<Text extends string> = {
  chat: Chat;
  /** The field for what the request is about. */
  text: { name: Text; label: string };
  values: Record<"contact" | "name" | Text, string>;
  problems: Problems;
  changed?: string[];
  onChange: (more: Record<string, string>) => void;
};

/** Who is asking and for what: the fields that a call-back card and a message share. */
export function RequestFields<Text extends string>(props: Props<Text>): ComponentChildren {
  const { chat, text, values, problems, changed, onChange } = props;
  const bound = (
    name: keyof typeof values,
  ): { value: string; error?: string; mark?: string; onInput(value: string): void } => ({
    value: values[name],
    error: problems[name],
    mark: changed?.includes(name) ? chat.t.changed : undefined,
    onInput: (value) => onChange({ [name]: value }),
  });
  return (
    <>
      <Field label={chat.t.contact} {...bound("contact")} />
      <Field label={chat.t.name} autocomplete="name" {...bound("name")} />
      <Field label={text.label} type="lines" {...bound(text.name)} />
      {problems.form && (
        <p class="error" role="alert">
          {problems.form}
        </p>
      )}
    </>
  );
}
