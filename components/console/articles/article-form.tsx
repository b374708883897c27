"use client";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { GapCheck, useGapCheck } from "@/components/console/gaps/gap-check";
import { buttonClass } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { fieldError, RequestError } from "@/lib/client/request-error";
import type { RequestKeys } from "@/lib/client/request-keys";
import { deleteArticle, saveArticle } from "@/lib/client/resources/articles";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Article } from "@/lib/contracts/articles";
import type { Gap } from "@/lib/contracts/gaps";
import { slugOf } from "@/lib/contracts/slug-of";
import { articleMessages } from "@/lib/i18n/articles";
import { commonMessages } from "@/lib/i18n/common";
import { editorPage } from "./article-paths";
import { MarkdownField } from "./markdown-field";

type Values = {
  slug: string;
  title: string;
  body: string;
  summary: string;
  url: string;
  date: string;
  published: boolean;
};

export function ArticleForm({ saved, gap }: { saved?: Article; gap?: Gap }): ReactNode {
  const t = useMessages(articleMessages);
  const common = useMessages(commonMessages);
  const router = useRouter();
  const [storedSlug, setStoredSlug] = useState(saved?.slug);
  const [values, setValues] = useState(() => startingValues(saved, gap));
  const [isChanged, setChanged] = useState(false);
  const slug = storedSlug ?? (values.slug.trim() || slugOf(values.title) || "article");
  const check = useGapCheck(gap);
  const save = useAction(store, () => {
    setStoredSlug(slug);
    setChanged(false);
    history.replaceState(null, "", editorPage({ slug, gap: gap?.id }));
    if (gap) check.mutate(slug);
  });
  useLeaveWarning(isChanged, t.unsaved);

  function store(_input: void, keys: RequestKeys): Promise<Article> {
    const headers = storedSlug ? undefined : { "if-none-match": "*" };
    return saveArticle({ slug, body: { ...values, slug }, headers, keys });
  }

  function change(more: Partial<Values>): void {
    save.reset();
    setChanged(true);
    setValues({ ...values, ...more });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate();
  }

  const isTaken = save.error instanceof RequestError && save.error.code === "conflict";
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {saved?.origin === "imported" && <Notice tone="neutral">{t.importedNote}</Notice>}
      <Field label={t.titleField} error={fieldError(save.error, "title")}>
        <Input value={values.title} onChange={({ target }) => change({ title: target.value })} />
      </Field>
      <MarkdownField value={values.body} error={fieldError(save.error, "body")} onChange={(body) => change({ body })} />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t.summary} hint={t.summaryHint} error={fieldError(save.error, "summary")}>
          <Input value={values.summary} onChange={({ target }) => change({ summary: target.value })} />
        </Field>
        <Field label={t.url} hint={t.urlHint} error={fieldError(save.error, "url")}>
          <Input inputMode="url" value={values.url} onChange={({ target }) => change({ url: target.value })} />
        </Field>
        <Field label={t.slug} hint={t.slugHint} error={isTaken ? t.slugTaken : fieldError(save.error, "slug")}>
          <Input
            disabled={Boolean(storedSlug)}
            placeholder={slug}
            value={storedSlug ?? values.slug}
            onChange={({ target }) => change({ slug: target.value })}
          />
        </Field>
        <Field label={t.date} hint={t.dateHint} error={fieldError(save.error, "date")}>
          <Input type="date" value={values.date} onChange={({ target }) => change({ date: target.value })} />
        </Field>
        <div>
          <Switch
            label={t.published}
            hint={t.publishedHint}
            checked={values.published}
            onChange={(published) => change({ published })}
          />
        </div>
      </div>
      <SaveBar action={save}>
        {storedSlug && values.published && (
          <a href={`/articles/${encodeURIComponent(slug)}`} target="_blank" className={buttonClass()}>
            {t.openPage}
          </a>
        )}
        {storedSlug && (
          <ConfirmButton
            question={t.deleteQuestion(1)}
            consequence={t.deleteConsequence}
            confirmLabel={common.delete}
            act={() => deleteArticle({ slug }).then(() => router.push("/admin/articles"))}
          >
            {common.delete}
          </ConfirmButton>
        )}
      </SaveBar>
      {gap && <GapCheck gap={gap} check={check} />}
    </form>
  );
}

function startingValues(saved: Article | undefined, gap: Gap | undefined): Values {
  if (!saved)
    return {
      slug: "",
      title: gap?.question.slice(0, 200) ?? "",
      body: "",
      summary: "",
      url: "",
      date: "",
      published: true,
    };
  const { slug, title, body, summary, url, date, published } = saved;
  return { slug, title, body, summary, url: url ?? "", date: date ?? "", published };
}
