import type { ReactNode } from "react";
import { ArticleCards } from "@/components/site/article-cards";
import { SampleQuestions } from "@/components/site/sample-questions";
import { listPublished } from "@/lib/articles/published-articles";
import { sampleSiteState } from "@/lib/articles/sample-site";
import { pageLocale } from "@/lib/http/page-locale";
import { siteMessages } from "@/lib/i18n/site";

export default async function SiteHome({
  searchParams,
}: {
  searchParams: Promise<{ after?: string }>;
}): Promise<ReactNode> {
  const locale = await pageLocale();
  const t = siteMessages[locale];
  const { cards, next } = await listPublished(locale, (await searchParams).after);
  return (
    <div className="flex flex-col gap-10">
      <div className="flex flex-col gap-3">
        <h1 className="text-3xl font-semibold tracking-tight">{t.headline}</h1>
        <p className="max-w-xl text-muted">{t.lead}</p>
        {(await sampleSiteState()).live && <SampleQuestions />}
      </div>
      <ArticleCards cards={cards} next={next} />
    </div>
  );
}
