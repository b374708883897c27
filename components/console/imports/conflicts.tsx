"use client";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { settleConflict, useConflicts } from "@/lib/client/resources/imports";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Source, SourceConflict } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";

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
      {(items) => items.map((conflict) => <Conflict key={conflict.id} sourceId={sourceId} conflict={conflict} />)}
    </LoadedList>
  );
}

function Conflict({ sourceId, conflict }: { sourceId: string; conflict: SourceConflict }): ReactNode {
  const t = useMessages(importMessages);
  const words = t.conflict[conflict.kind];
  const choose = useAction((keep: (typeof SIDES)[number]) =>
    settleConflict({ id: sourceId, body: { pageId: conflict.id, keep } }),
  );
  return (
    <section className="flex flex-col gap-3 rounded-lg border p-3">
      <div>
        <h3 className="font-medium wrap-anywhere">{(conflict.mine ?? conflict.theirs)?.title}</h3>
        <p className="text-[13px] text-muted">{words.what}</p>
      </div>
      <div className="flex flex-col gap-3 sm:flex-row">
        {SIDES.filter((side) => conflict[side]).map((side) => (
          <div key={side} className="min-w-0 flex-1 rounded-md bg-canvas p-2.5 text-[13px]">
            <p className="mb-1 font-medium">
              {t[side]}
              {conflict.mine && conflict.theirs?.title !== conflict.mine.title && ` · ${conflict[side]?.title}`}
            </p>
            <p className="line-clamp-8 whitespace-pre-wrap text-muted wrap-anywhere">{conflict[side]?.excerpt}</p>
          </div>
        ))}
      </div>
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
