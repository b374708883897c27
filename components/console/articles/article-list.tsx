"use client";
import { FileText, Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useFilter } from "@/components/console/shell/use-filter";
import { buttonClass, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SearchInput, Select } from "@/components/ui/field";
import { LoadedList } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { oneOf } from "@/lib/client/one-of";
import { articlesExportLink, useArticles } from "@/lib/client/resources/articles";
import { useSources } from "@/lib/client/resources/imports";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import { articleMessages } from "@/lib/i18n/articles";
import { commonMessages } from "@/lib/i18n/common";
import { editorPage } from "./article-paths";
import { ArticleRows } from "./article-rows";
import { DeletedArticles } from "./deleted-articles";
import { SampleNotice } from "./sample-notice";
import { StandingCorrections } from "./standing-corrections";

const PUBLISHED = new Map([
  ["true", true],
  ["false", false],
]);

export function ArticleList(): ReactNode {
  const t = useMessages(articleMessages);
  const { all } = useMessages(commonMessages);
  const [{ search, sourceId: source, published }, setFilter] = useFilter({ search: "", sourceId: "", published: "" });
  const q = useDebounced(search);
  const origin = oneOf(t.origins, source);
  const articles = useArticles({
    query: { q, origin, sourceId: origin ? "" : source, published: PUBLISHED.get(published), bodies: false },
  });
  const sources = useSources({ query: { limit: 200 } });

  const actions = (
    <>
      <ButtonLink href="/admin/imports">{t.import}</ButtonLink>
      <ButtonLink variant="primary" href={editorPage()}>
        <Plus aria-hidden />
        {t.write}
      </ButtonLink>
    </>
  );
  const exportLink = (
    <a download href={articlesExportLink()} className={buttonClass()}>
      {t.export}
    </a>
  );
  const empty =
    q || source || published ? (
      <EmptyState icon={SearchX} title={t.noMatch} hint={t.noMatchHint} />
    ) : (
      <EmptyState icon={FileText} title={t.empty} hint={t.emptyHint} action={actions} />
    );

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <>
          <DeletedArticles />
          {exportLink}
          {actions}
        </>
      }
    >
      <SampleNotice />
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label={t.search}
          className="flex-1 basis-56"
          maxLength={200}
          value={search}
          onChange={({ target }) => setFilter({ search: target.value })}
        />
        <div className="w-40">
          <Select aria-label={t.source} value={source} onChange={({ target }) => setFilter({ sourceId: target.value })}>
            <option value="">{t.allSources}</option>
            {[...Object.entries(t.origins), ...(sources.items ?? []).map(({ id, name }) => [id, name])].map(
              ([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ),
            )}
          </Select>
        </div>
        <Segmented
          label={t.state}
          value={published}
          onChange={(chosen) => setFilter({ published: chosen })}
          options={[
            { value: "", label: all },
            { value: "true", label: t.published },
            { value: "false", label: t.unpublished },
          ]}
        />
      </div>
      <StandingCorrections />
      <LoadedList list={articles} empty={empty}>
        {(items) => <ArticleRows articles={items} />}
      </LoadedList>
    </Page>
  );
}
