"use client";
import type { ReactNode } from "react";
import { Added, Removed, TextDiff } from "@/components/ui/text-diff";
import { useMessages } from "@/lib/client/use-locale";
import type { ArticleText } from "@/lib/contracts/article-versions";
import { articleMessages } from "@/lib/i18n/articles";
import { versionMessages } from "@/lib/i18n/versions";

type Side = ArticleText & { date?: string; published?: boolean };
type Props = { before: Side; after: Side; labels: { before: string; after: string } };

/** Only the fields that differ. */
export function ArticleDiff({ before, after, labels }: Props): ReactNode {
  const t = useMessages(articleMessages);
  const { noDifference } = useMessages(versionMessages);
  // A summary that only repeats the text would show its change twice.
  const repeatsText = [before, after].every(({ summary, body }) => summary && body.includes(summary));
  const fieldsOf = (side: Side): [string, string][] => [
    [t.titleField, side.title],
    [t.body, side.body],
    [t.summary, repeatsText && before.body !== after.body ? "" : side.summary],
    [t.url, side.url ?? ""],
    [t.date, side.date ?? ""],
    [t.state, side.published === false ? t.unpublished : t.published],
  ];
  const old = new Map(fieldsOf(before));
  const changed = fieldsOf(after).filter(([label, text]) => text !== old.get(label));
  if (changed.length === 0) return <p className="text-[13px] text-muted">{noDifference}</p>;
  return (
    <div className="flex flex-col gap-2.5 rounded-md bg-canvas p-3 text-[13px] text-ink">
      <p className="flex flex-wrap gap-x-3 gap-y-1 border-b pb-2 text-xs">
        <Removed>{labels.before}</Removed>
        <Added>{labels.after}</Added>
      </p>
      {changed.map(([label, text]) => (
        <div key={label}>
          <p className="mb-0.5 text-xs font-medium text-muted">{label}</p>
          <TextDiff before={old.get(label) ?? ""} after={text} />
        </div>
      ))}
    </div>
  );
}
