"use client";
import { type ReactNode, useState } from "react";
import { Field, SearchInput, Select } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { useArticles } from "@/lib/client/resources/articles";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import type { Lesson } from "@/lib/contracts/teaching";
import { taughtMessages } from "@/lib/i18n/taught";

type Props = { slug: string; saved?: Lesson["page"]; error?: string; onChange: (slug: string) => void };

/** A large site has too many pages for one list, so a search narrows it. */
export function PageField({ slug, saved, error, onChange }: Props): ReactNode {
  const t = useMessages(taughtMessages);
  const [typed, setTyped] = useState("");
  const list = useArticles({ query: { q: useDebounced(typed), published: true, bodies: false } });
  const titles = new Map(list.items?.map((article) => [article.slug, article.title]));
  if (slug && !titles.has(slug)) titles.set(slug, (saved?.slug === slug && saved.title) || slug);
  return (
    <div className="grid items-end gap-2 sm:grid-cols-2">
      <Field label={t.page} error={error}>
        <Select value={slug} onChange={({ target }) => onChange(target.value)}>
          <option value="">{t.pickPage}</option>
          {[...titles].map(([value, title]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </Select>
      </Field>
      {(list.hasMore || typed) && (
        <SearchInput
          label={t.findPage}
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <ErrorNotice error={list.error} onRetry={list.refetch} />
    </div>
  );
}
