"use client";
import { type ReactNode, useDeferredValue } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Loading, Notice } from "@/components/ui/notice";
import { hasCode } from "@/lib/client/request-error";
import { useArticle } from "@/lib/client/resources/articles";
import { useMessages } from "@/lib/client/use-locale";
import type { Article } from "@/lib/contracts/articles";
import { versionMessages } from "@/lib/i18n/versions";
import { ArticleDiff } from "./article-diff";
import { type Values, valuesOf } from "./article-values";

type Props = {
  slug: string;
  mine: Values;
  /** With nothing, the article has been deleted. */
  onOverwrite: (theirs?: Article) => void;
  onDiscard: (theirs: Article) => void;
};

/** Stays while the form is edited, so that the two can be merged by hand. */
export function StaleSave({ slug, mine, onOverwrite, onDiscard }: Props): ReactNode {
  const t = useMessages(versionMessages).stale;
  const { data: theirs, error, isFetchedAfterMount, refetch } = useArticle({ slug });
  const compared = useDeferredValue(mine);
  if (!isFetchedAfterMount) return <Loading />;
  if (hasCode(error, "not_found")) {
    return (
      <Notice
        tone="bad"
        action={
          <Button small onClick={() => onOverwrite()}>
            {t.saveAgain}
          </Button>
        }
      >
        {t.deleted}
      </Notice>
    );
  }
  if (error || !theirs) return <ErrorNotice error={error} onRetry={refetch} />;
  return (
    <section className="flex flex-col gap-3 rounded-lg border p-3">
      <Notice tone="bad">{t.changed}</Notice>
      <ArticleDiff before={valuesOf(theirs)} after={compared} labels={t.labels} />
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => onOverwrite(theirs)}>{t.overwrite}</Button>
        <Button onClick={() => onDiscard(theirs)}>{t.discard}</Button>
      </div>
    </section>
  );
}
