"use client";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Loaded } from "@/components/ui/loaded";
import { Loading } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { useResource } from "@/lib/client/queries";
import { useMessages } from "@/lib/client/use-locale";
import type { Article } from "@/lib/contracts/articles";
import type { Gap } from "@/lib/contracts/gaps";
import { articleMessages } from "@/lib/i18n/articles";
import { gapMessages } from "@/lib/i18n/gaps";
import { ArticleForm } from "./article-form";
import { articleRoute } from "./article-paths";
import { StandingCard } from "./standing-card";

export function ArticleEditor(): ReactNode {
  const t = useMessages(articleMessages);
  const gaps = useMessages(gapMessages);
  const params = useSearchParams();
  // Saving a new article puts its slug in the address, which must not load the form afresh.
  const [slug] = useState(params.get("slug"));
  const gapId = params.get("gap");
  const article = useResource<Article>(articleRoute(slug ?? ""), { enabled: slug !== null });
  const gap = useResource<Gap>(`/api/admin/gaps/${encodeURIComponent(gapId ?? "")}`, { enabled: gapId !== null });
  const back = gapId ? { href: "/admin/gaps", label: gaps.title } : { href: "/admin/articles", label: t.title };
  return (
    <Page title={article.data?.title ?? t.newArticle} back={back}>
      {gap.isLoading || (slug && article.isFetching && !article.isFetchedAfterMount) ? (
        <Loading />
      ) : slug ? (
        <Loaded query={article}>
          {(saved) => (
            <>
              <ArticleForm saved={saved} gap={gap.data} />
              <StandingCard article={saved} />
            </>
          )}
        </Loaded>
      ) : (
        <ArticleForm gap={gap.data} />
      )}
    </Page>
  );
}
