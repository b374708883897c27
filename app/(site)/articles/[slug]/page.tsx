import type { Metadata } from "next";
import Link from "next/link";
import { notFound, redirect } from "next/navigation";
import { unescape } from "node:querystring";
import type { ReactNode } from "react";
import { Prose } from "@/components/ui/prose";
import { articleHtml } from "@/lib/articles/article-html";
import { findPublished } from "@/lib/articles/published-articles";
import { pageLocale } from "@/lib/http/page-locale";
import { siteMessages } from "@/lib/i18n/site";

type Props = { params: Promise<{ slug: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const article = await findPublished(unescape((await params).slug));
  return article ? { title: article.title, description: article.summary } : {};
}

export default async function ArticlePage({ params }: Props): Promise<ReactNode> {
  const article = await findPublished(unescape((await params).slug));
  if (!article) notFound();
  if (article.url) redirect(new URL(article.url).href);
  return (
    <div className="max-w-2xl">
      <Link href="/" className="text-sm text-muted hover:text-ink">
        ← {siteMessages[await pageLocale()].allArticles}
      </Link>
      <article lang={article.locale}>
        <h1 className="mt-3 mb-6 text-3xl font-semibold tracking-tight wrap-anywhere">{article.title}</h1>
        <Prose large html={await articleHtml(article)} />
      </article>
    </div>
  );
}
