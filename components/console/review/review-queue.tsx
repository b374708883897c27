"use client";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FixReplyDialog } from "@/components/console/fix/fix-dialog";
import { useSingleKeys } from "@/components/console/shell/use-single-keys";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Rows } from "@/components/ui/rows";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { ReviewView } from "@/lib/contracts/review";
import { fixMessages } from "@/lib/i18n/fix";
import { reviewMessages } from "@/lib/i18n/review";
import { ReviewRow } from "./review-row";
import { type QueueMark, useMarking } from "./use-marking";

type Command = { letter: string; label: string; run: () => void; isMain?: boolean };

export function ReviewQueue({ view }: { view: ReviewView }): ReactNode {
  const t = useMessages(reviewMessages);
  const fix = useMessages(fixMessages);
  const isAdmin = useConsole().staff.role === "admin";
  const marking = useMarking(view);
  const { list, current, last } = marking;
  // Kept here, since a fixed item leaves the list while its new reply is still being read.
  const [fixingId, setFixingId] = useState<string>();

  const marker = (letter: string, label: string, mark: QueueMark): Command => ({
    letter,
    label,
    run: () => current && marking.mark(current, mark),
  });
  const commands = [
    view !== "closed" && marker("r", t.right, "right"),
    view === "open" && marker("w", t.wrong, "wrong"),
    view === "closed" ? marker("o", t.reopen, null) : marker("d", t.dismiss, "dismissed"),
    isAdmin && { letter: "f", label: fix.title, run: () => setFixingId(current?.id), isMain: true },
  ].filter((command) => command !== false);
  useSingleKeys({
    ...Object.fromEntries(commands.map(({ letter, run }) => [letter, run])),
    j: () => marking.move(1),
    k: () => marking.move(-1),
    z: marking.undo,
  });

  return (
    <>
      <ErrorNotice error={marking.error} />
      <LoadedList list={list} empty={<EmptyState icon={CircleCheck} title={t.empty[view]} hint={t.emptyHint[view]} />}>
        {(items) => (
          <>
            <Rows>
              {items.map((item) => (
                <ReviewRow
                  key={item.id}
                  item={item}
                  isOpen={item === current}
                  takesFocus={marking.hasMoved && !fixingId}
                  onOpen={() => marking.choose(item)}
                >
                  {commands.map((command) => (
                    <CommandButton key={command.letter} {...command} />
                  ))}
                </ReviewRow>
              ))}
            </Rows>
            <p className="text-[13px] text-muted max-md:hidden">{t.keys}</p>
          </>
        )}
      </LoadedList>
      {last?.mark && (
        <div className="sticky bottom-3 rounded-lg border bg-surface shadow-md">
          <Notice tone="neutral" action={<CommandButton letter="z" label={t.undo} run={marking.undo} />}>
            <span className="line-clamp-1">{t.marked[last.mark](last.item.question)}</span>
          </Notice>
        </div>
      )}
      {fixingId && <FixReplyDialog messageId={fixingId} onClose={() => setFixingId(undefined)} />}
    </>
  );
}

function CommandButton({ letter, label, run, isMain }: Command): ReactNode {
  return (
    <Button variant={isMain ? "primary" : "secondary"} aria-keyshortcuts={letter} onClick={run}>
      {label}
      <kbd aria-hidden className="rounded border border-current/40 px-1 font-sans text-xs uppercase max-md:hidden">
        {letter}
      </kbd>
    </Button>
  );
}
