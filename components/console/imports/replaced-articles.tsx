"use client";
import type { ReactNode } from "react";
import { ArticleDiff } from "@/components/console/articles/article-diff";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { useMessages } from "@/lib/client/use-locale";
import type { Replacements } from "@/lib/contracts/imports";
import { sourceMessages } from "@/lib/i18n/sources";

const KINDS = ["changed", "missing"] as const;

export function ReplacedArticles({ replaces }: { replaces: Replacements }): ReactNode {
  const t = useMessages(sourceMessages);
  return (
    <Card title={t.replaces} description={t.replacesHint}>
      {KINDS.filter((kind) => replaces[kind] > 0).map((kind) => {
        const items = replaces.items.filter((item) => item.kind === kind);
        return (
          <div key={kind} className="flex flex-col gap-2">
            <Notice tone="warn">{t[kind](replaces[kind])}</Notice>
            <Rows>
              {items.map(({ slug, title, name, texts }) => (
                <Row key={slug}>
                  <div className="flex min-w-0 flex-1 flex-col gap-1">
                    <h3 className="font-medium wrap-anywhere">{title}</h3>
                    {name && <p className="text-xs text-muted wrap-anywhere">{t.from(name)}</p>}
                    {texts && <ArticleDiff {...texts} labels={t.replaceLabels} />}
                  </div>
                </Row>
              ))}
            </Rows>
            {replaces[kind] > items.length && (
              <p className="text-[13px] text-muted">{t.more(replaces[kind] - items.length)}</p>
            )}
          </div>
        );
      })}
    </Card>
  );
}
