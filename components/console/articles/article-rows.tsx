"use client";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { ErrorNotice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { actOnArticles } from "@/lib/client/resources/articles";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { BulkArticleAction, ListedArticle } from "@/lib/contracts/articles";
import { articleMessages } from "@/lib/i18n/articles";
import { commonMessages } from "@/lib/i18n/common";
import { editorPage } from "./article-paths";
import { StandingBadge } from "./standing-controls";

const CHECKBOX = "size-4 shrink-0 accent-accent";

export function ArticleRows({ articles }: { articles: ListedArticle[] }): ReactNode {
  const t = useMessages(articleMessages);
  const common = useMessages(commonMessages);
  const [ticked, setTicked] = useState<string[]>([]);
  const shown = articles.map((article) => article.slug);
  // An action never reaches an article that a filter has since hidden.
  const slugs = shown.filter((slug) => ticked.includes(slug));
  const act = (action: BulkArticleAction["action"]): Promise<void> =>
    actOnArticles({ body: { action, slugs } }).then(() => setTicked([]));
  const change = useAction(act);

  return (
    <>
      <ErrorNotice error={change.error} />
      <Rows>
        <Row className="min-h-12 flex-wrap bg-canvas">
          <label className="mr-auto flex items-center gap-3 text-[13px] text-muted">
            <input
              type="checkbox"
              className={CHECKBOX}
              checked={slugs.length === shown.length}
              onChange={({ target }) => setTicked(target.checked ? shown : [])}
            />
            {slugs.length > 0 ? t.selected(slugs.length) : t.selectAll}
          </label>
          {slugs.length > 0 && (
            <div className="flex gap-2">
              <Button small disabled={change.isPending} onClick={() => change.mutate("publish")}>
                {t.publish}
              </Button>
              <Button small disabled={change.isPending} onClick={() => change.mutate("unpublish")}>
                {t.unpublish}
              </Button>
              <ConfirmButton
                small
                question={t.deleteQuestion(slugs.length)}
                consequence={t.deleteConsequence}
                confirmLabel={common.delete}
                act={() => act("delete")}
              >
                {common.delete}
              </ConfirmButton>
            </div>
          )}
        </Row>
        {articles.map(({ slug, title, summary, origin, published, standing, timesCited }) => (
          <Row key={slug} className="hover:bg-canvas">
            <input
              type="checkbox"
              className={CHECKBOX}
              aria-label={t.select(title)}
              checked={slugs.includes(slug)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...slugs, slug] : slugs.filter((other) => other !== slug))
              }
            />
            <Link
              href={editorPage({ slug })}
              prefetch={false}
              className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-1"
            >
              <span className="min-w-0 flex-1 basis-64">
                <span className="block truncate font-medium">{title}</span>
                <span className="block truncate text-[13px] text-muted">{summary}</span>
              </span>
              <span className="flex flex-wrap items-center gap-2 text-[13px] text-muted">
                {!published && <Badge tone="warn">{t.unpublished}</Badge>}
                <StandingBadge standing={standing} />
                {origin !== "written" && <Badge>{t.origins[origin]}</Badge>}
                <span className="sm:w-28 sm:text-right">{t.cited(timesCited)}</span>
              </span>
            </Link>
          </Row>
        ))}
      </Rows>
    </>
  );
}
