"use client";
import { CircleCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { editorPage } from "@/components/console/articles/article-paths";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { dismissGap, useGaps } from "@/lib/client/resources/gaps";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Gap } from "@/lib/contracts/gaps";
import { gapMessages } from "@/lib/i18n/gaps";
import { playgroundMessages } from "@/lib/i18n/playground";

export function GapList(): ReactNode {
  const t = useMessages(gapMessages);
  const playground = <ButtonLink href="/admin/playground">{useMessages(playgroundMessages).title}</ButtonLink>;
  return (
    <Page title={t.title} description={t.description} actions={playground}>
      <LoadedList list={useGaps()} empty={<EmptyState icon={CircleCheck} title={t.empty} hint={t.emptyHint} />}>
        {(gaps) => (
          <Rows>
            {gaps.map((gap) => (
              <GapRow key={gap.id} gap={gap} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </Page>
  );
}

function GapRow({ gap }: { gap: Gap }): ReactNode {
  const t = useMessages(gapMessages);
  const dismiss = useAction(() => dismissGap({ id: gap.id }));
  return (
    <Row className="flex-wrap">
      <p className="w-12 shrink-0 text-center">
        <span className="block text-lg leading-6 font-semibold tabular-nums">{gap.count}</span>{" "}
        <span className="block text-xs text-muted">{t.visitors(gap.count)}</span>
      </p>
      <div className="flex min-w-0 flex-1 basis-56 flex-col gap-0.5 text-[13px] text-muted">
        <p className="line-clamp-3 text-sm font-medium wrap-anywhere text-ink">{gap.question}</p>
        {gap.otherWordings.length > 0 && (
          <p className="line-clamp-2 wrap-anywhere">
            {t.alsoAsked} {gap.otherWordings.map((wording) => `“${wording}”`).join(" · ")}
          </p>
        )}
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Time at={gap.lastAskedAt} />
          {gap.thumbsDown > 0 && <Badge tone="bad">{t.thumbsDown(gap.thumbsDown)}</Badge>}
          <Link href={`/admin/inbox/${gap.conversationId}`} prefetch={false} className="underline">
            {t.openChat}
          </Link>
          {gap.cited.map(({ slug, title }) => (
            <Link key={slug} href={editorPage({ slug, gap: gap.id })} prefetch={false} className="underline">
              {t.improve(title)}
            </Link>
          ))}
        </p>
        <ErrorNotice error={dismiss.error} />
      </div>
      <div className="ml-auto flex gap-2">
        <Button small variant="ghost" busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
          {t.dismiss}
        </Button>
        <ButtonLink small href={editorPage({ gap: gap.id })}>
          {t.write}
        </ButtonLink>
      </div>
    </Row>
  );
}
