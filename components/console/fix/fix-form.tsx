"use client";
import { type ReactNode, useState } from "react";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Select } from "@/components/ui/field";
import { fieldError, RequestError } from "@/lib/client/request-error";
import { createAnswer, createBlock, createTopic } from "@/lib/client/resources/teaching";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ReplyContent } from "@/lib/contracts/chat";
import type { ReplyToFix } from "@/lib/contracts/review";
import type { FoundPassage } from "@/lib/contracts/teaching";
import { fixMessages } from "@/lib/i18n/fix";
import { AnswerField } from "./answer-field";
import { Option } from "./option";
import { PassagePicker } from "./passage-picker";
import { WordingsField } from "./wordings-field";

export type ToFix = Pick<ReplyToFix, "wordings" | "staffReplies"> & { reply: ReplyContent };

type Props = { toFix: ToFix; onSaved: (question: string) => void; onCancel: () => void };

const WAYS = ["passage", "write", "block", "person"] as const;

export function FixForm({ toFix: { wordings: given, reply, staffReplies }, onSaved, onCancel }: Props): ReactNode {
  const t = useMessages(fixMessages);
  const pages = new Map(
    [...reply.citations, ...(reply.links ?? [])].flatMap(({ slug, title }) => (slug ? [[slug, title]] : [])),
  );
  const [way, setWay] = useState<(typeof WAYS)[number]>("passage");
  const [wordings, setWordings] = useState(() => given.map((wording, at) => ({ ...wording, isKept: at === 0 })));
  const [passage, setPassage] = useState<FoundPassage>();
  const [text, setText] = useState("");
  const [slug, setSlug] = useState([...pages.keys()][0] ?? "");

  const questions = wordings.filter(({ isKept }) => isKept).map(({ text, messageId }) => ({ text, messageId }));
  const teach = useAction(
    async (_: void, keys) => {
      if (way === "write") return createAnswer({ body: { questions, text }, keys });
      if (way === "block") return createBlock({ body: { questions, slug }, keys });
      if (way === "person") return createTopic({ body: { questions }, keys });
      if (!passage) throw new RequestError("invalid", t.pickOne, { passage: t.pickOne });
      return createAnswer({ body: { questions, passage: { slug: passage.slug, quote: passage.quote } }, keys });
    },
    () => onSaved(questions[0]!.text),
  );

  return (
    <DialogForm action={teach} submitLabel={t.teach} onCancel={onCancel}>
      <WordingsField wordings={wordings} error={fieldError(teach.error, "questions")} onChange={setWordings} />
      <fieldset className="grid gap-2 sm:grid-cols-2">
        <legend className="mb-1.5 text-[13px] font-medium">{t.how}</legend>
        {WAYS.filter((one) => one !== "block" || pages.size > 0).map((one) => (
          <Option key={one} group="way" checked={one === way} onChoose={() => setWay(one)}>
            {t.ways[one]}
          </Option>
        ))}
      </fieldset>
      {way === "passage" && (
        <PassagePicker
          question={given[0]!.text}
          picked={passage}
          error={passage && teach.error?.message === t.pickOne ? undefined : fieldError(teach.error, "passage")}
          onPick={setPassage}
        />
      )}
      {way === "write" && (
        <AnswerField text={text} drafts={staffReplies} error={fieldError(teach.error, "text")} onChange={setText} />
      )}
      {way === "block" && (
        <Field label={t.page} hint={t.blockHint} error={fieldError(teach.error, "slug")}>
          <Select value={slug} onChange={({ target }) => setSlug(target.value)}>
            {[...pages].map(([value, title]) => (
              <option key={value} value={value}>
                {title}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {way === "person" && <p className="text-muted">{t.personHint}</p>}
    </DialogForm>
  );
}
