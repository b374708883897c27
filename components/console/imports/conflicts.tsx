"use client";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ArticleDiff } from "@/components/console/articles/article-diff";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { settleConflict, settleRemovals, useConflicts } from "@/lib/client/resources/imports";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Source, SourceConflict } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { sourceMessages } from "@/lib/i18n/sources";

const SIDES = ["mine", "theirs"] as const;

export function ConflictsButton({ source }: { source: Source }): ReactNode {
  const t = useMessages(importMessages);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {source.conflicts > 0 && (
        <Button onClick={() => setIsOpen(true)}>
          <TriangleAlert aria-hidden className="text-warn" />
          {t.toDecide(source.conflicts)}
        </Button>
      )}
      {isOpen && (
        <Dialog wide title={t.conflicts} onClose={() => setIsOpen(false)}>
          <ConflictList sourceId={source.id} />
        </Dialog>
      )}
    </>
  );
}

function ConflictList({ sourceId }: { sourceId: string }): ReactNode {
  const t = useMessages(importMessages);
  const conflicts = useConflicts({ id: sourceId, query: { limit: 20 } });
  return (
    <LoadedList list={conflicts} empty={<p className="text-muted">{t.noConflicts}</p>}>
      {(items) => (
        <>
          {items.filter(({ kind }) => kind === "removed").length > 1 && <AllRemovals sourceId={sourceId} />}
          {items.map((conflict) => (
            <Conflict key={conflict.id} sourceId={sourceId} conflict={conflict} />
          ))}
        </>
      )}
    </LoadedList>
  );
}

function Conflict({ sourceId, conflict }: { sourceId: string; conflict: SourceConflict }): ReactNode {
  const t = useMessages(importMessages);
  const { conflictLabels, goneUnedited } = useMessages(sourceMessages);
  const { kind, edited, mine, theirs } = conflict;
  const words = t.conflict[kind];
  const choose = useAction((keep: (typeof SIDES)[number]) =>
    settleConflict({ id: sourceId, body: { pageId: conflict.id, keep } }),
  );
  return (
    <section className="flex flex-col gap-3 rounded-lg border p-3">
      <div>
        <h3 className="font-medium wrap-anywhere">{(mine ?? theirs)?.title}</h3>
        <p className="text-[13px] text-muted">{kind === "removed" && !edited ? goneUnedited : words.what}</p>
      </div>
      {mine && theirs ? (
        <ArticleDiff before={mine} after={theirs} labels={conflictLabels} />
      ) : (
        <div className="rounded-md bg-canvas p-2.5 text-[13px] text-muted">
          <p className="line-clamp-6 whitespace-pre-wrap wrap-anywhere">{(mine ?? theirs)?.excerpt}</p>
        </div>
      )}
      <ErrorNotice error={choose.error} />
      <div className="flex flex-wrap gap-2">
        {SIDES.map((side) => (
          <Button key={side} disabled={choose.isPending || choose.isSuccess} onClick={() => choose.mutate(side)}>
            {words[side]}
          </Button>
        ))}
      </div>
    </section>
  );
}

function AllRemovals({ sourceId }: { sourceId: string }): ReactNode {
  const t = useMessages(sourceMessages);
  const choose = useAction((keep: (typeof SIDES)[number]) => settleRemovals({ id: sourceId, body: { keep } }));
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto text-[13px] text-muted max-sm:w-full">{t.allGone}</p>
        <Button small disabled={choose.isPending} onClick={() => choose.mutate("mine")}>
          {t.keepAll}
        </Button>
        <Button small variant="danger" disabled={choose.isPending} onClick={() => choose.mutate("theirs")}>
          {t.deleteAll}
        </Button>
      </div>
      <ErrorNotice error={choose.error} />
    </>
  );
}
