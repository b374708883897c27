"use client";
import { hashKey } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { GapCheck, useGapCheck } from "@/components/console/gaps/gap-check";
import { Button, buttonClass } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { fieldError, hasCode } from "@/lib/client/request-error";
import type { RequestKeys } from "@/lib/client/request-keys";
import { deleteArticle, saveArticle } from "@/lib/client/resources/articles";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Article } from "@/lib/contracts/articles";
import { figuresMissing } from "@/lib/contracts/figures-missing";
import type { Gap } from "@/lib/contracts/gaps";
import { slugOf } from "@/lib/contracts/slug-of";
import { articleMessages } from "@/lib/i18n/articles";
import { commonMessages } from "@/lib/i18n/common";
import { HistoryButton } from "./article-history";
import { editorPage } from "./article-paths";
import { BLANK, type Values, valuesOf } from "./article-values";
import { MarkdownField } from "./markdown-field";
import { StaleSave } from "./stale-save";

/** `over` is the stored article that the save means to replace. */
type Attempt = { values: Values; over?: Article };

export function ArticleForm({ saved, gap }: { saved?: Article; gap?: Gap }): ReactNode {
  const t = useMessages(articleMessages);
  const common = useMessages(commonMessages);
  const router = useRouter();
  const [stored, setStored] = useState(saved);
  const unchanged = stored ? valuesOf(stored) : { ...BLANK, title: gap?.question.slice(0, 200) ?? "" };
  const [values, setValues] = useState(unchanged);
  const [refusals, setRefusals] = useState(0);
  const isChanged = hashKey([values]) !== hashKey([unchanged]);
  const storedSlug = stored?.slug;
  const slug = storedSlug ?? (values.slug.trim() || slugOf(values.title) || "article");
  const check = useGapCheck(gap);
  const save = useAction(store, (article, attempt) => {
    setStored(article);
    setRefusals(0);
    // What was typed while it was on its way stays.
    setValues((current) => (current === attempt.values ? valuesOf(article) : { ...current, slug: article.slug }));
    history.replaceState(null, "", editorPage({ slug: article.slug, gap: gap?.id }));
    if (gap) check.mutate(article.slug);
  });
  useLeaveWarning(isChanged);

  function store({ values: sent, over }: Attempt, keys: RequestKeys): Promise<Article> {
    const headers: Record<string, string> = over ? { "if-match": over.etag } : { "if-none-match": "*" };
    return saveArticle({ slug, body: { ...sent, slug }, headers, keys }).catch((error: unknown) => {
      if (isStale(error)) setRefusals((count) => count + 1);
      throw error;
    });
  }

  function isStale(error: unknown): boolean {
    return stored !== undefined && (hasCode(error, "stale") || hasCode(error, "conflict"));
  }

  function load(article: Article): void {
    save.reset();
    setStored(article);
    setValues(valuesOf(article));
    setRefusals(0);
  }

  function change(more: Partial<Values>): void {
    save.reset();
    setValues({ ...values, ...more });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate({ values, over: stored });
  }

  const isTaken = !stored && hasCode(save.error, "conflict");
  const strayFigures = values.summary ? figuresMissing(values.summary, `${values.title}\n${values.body}`) : [];
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {saved?.origin === "imported" && <Notice tone="neutral">{t.importedNote}</Notice>}
      <Field label={t.titleField} error={fieldError(save.error, "title")}>
        <Input value={values.title} onChange={({ target }) => change({ title: target.value })} />
      </Field>
      <MarkdownField value={values.body} error={fieldError(save.error, "body")} onChange={(body) => change({ body })} />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t.summary} hint={t.summaryHint} error={fieldError(save.error, "summary")}>
          <Input
            value={values.summary}
            placeholder={stored?.summaryFollows && stored.body === values.body ? stored.summary : undefined}
            onChange={({ target }) => change({ summary: target.value })}
          />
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
      {strayFigures.length > 0 && (
        <Notice
          tone="warn"
          action={
            <Button small onClick={() => change({ summary: "" })}>
              {t.useFirstSentence}
            </Button>
          }
        >
          {t.strayFigures(strayFigures)}
        </Notice>
      )}
      {refusals > 0 && (
        // Each refusal reads the stored article afresh.
        <StaleSave
          key={refusals}
          slug={slug}
          mine={values}
          onOverwrite={(over) => save.mutate({ values, over })}
          onDiscard={load}
        />
      )}
      <SaveBar action={{ ...save, error: isStale(save.error) ? null : save.error }}>
        {storedSlug && <HistoryButton slug={slug} isUnsaved={isChanged} onRestored={load} />}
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
