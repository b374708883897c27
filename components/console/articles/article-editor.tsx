"use client";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Loaded } from "@/components/ui/loaded";
import { Loading } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { useArticle } from "@/lib/client/resources/articles";
import { useGap } from "@/lib/client/resources/gaps";
import { useMessages } from "@/lib/client/use-locale";
import { articleMessages } from "@/lib/i18n/articles";
import { gapMessages } from "@/lib/i18n/gaps";
import { ArticleForm } from "./article-form";
import { StandingCard } from "./standing-card";

export function ArticleEditor(): ReactNode {
  const t = useMessages(articleMessages);
  const gaps = useMessages(gapMessages);
  const params = useSearchParams();
  // Saving a new article puts its slug in the address, which must not load the form afresh.
  const [slug] = useState(params.get("slug"));
  const gapId = params.get("gap");
  const article = useArticle({ slug: slug ?? "", enabled: slug !== null });
  const gap = useGap({ id: gapId ?? "", enabled: gapId !== null });
  const back = gapId ? { href: "/admin/review", label: gaps.title } : { href: "/admin/articles", label: t.title };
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
