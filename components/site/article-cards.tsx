"use client";
import { FileText } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { useMessages } from "@/lib/client/use-locale";
import { siteMessages } from "@/lib/i18n/site";

type Props = { cards: { slug: string; title: string; summary: string; locale: string }[]; next?: string };

export function ArticleCards({ cards, next }: Props): ReactNode {
  const t = useMessages(siteMessages);
  if (cards.length === 0) {
    const action = <ButtonLink href="/admin">{t.openConsole}</ButtonLink>;
    return <EmptyState icon={FileText} title={t.empty} hint={t.emptyHint} action={action} />;
  }
  return (
    <section aria-label={t.articles} className="flex flex-col gap-6">
      <ul className="grid gap-3 sm:grid-cols-2">
        {cards.map(({ slug, title, summary, locale }) => (
          <li key={slug} lang={locale} className="min-w-0">
            <Link
              href={`/articles/${encodeURIComponent(slug)}`}
              prefetch={false}
              className="block h-full rounded-xl border p-4 wrap-anywhere hover:border-edge hover:bg-canvas"
            >
              <h2 className="font-semibold">{title}</h2>
              <p className="mt-1 line-clamp-2 text-sm text-muted">{summary}</p>
            </Link>
          </li>
        ))}
      </ul>
      {next && (
        <ButtonLink className="self-center" href={`/?after=${encodeURIComponent(next)}`}>
          {t.nextPage}
        </ButtonLink>
      )}
    </section>
  );
}
