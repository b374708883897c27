"use client";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { ToFix } from "@/components/console/fix/fix-form";
import { ShownReply } from "@/components/console/fix/shown-reply";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { deleteCheck } from "@/lib/client/resources/review";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Check } from "@/lib/contracts/checks";
import { checkMessages } from "@/lib/i18n/checks";
import { fixMessages } from "@/lib/i18n/fix";
import { Verdict } from "./verdict";

const TONES = { passing: "good", failing: "bad", new: "neutral" } as const;

export function CheckRow({ check, onFix }: { check: Check; onFix: (toFix: ToFix) => void }): ReactNode {
  const t = useMessages(checkMessages);
  const fix = useMessages(fixMessages);
  const { id, question, origin, status, reply, passedAt } = check;
  const remove = useAction(() => deleteCheck({ id }));
  const isUnwritten = origin === "common" && status === "failing" && !passedAt;
  return (
    <li className="flex flex-wrap items-start gap-x-3 gap-y-2 px-3 py-2.5 sm:px-4">
      <div className="flex min-w-0 flex-1 basis-72 flex-col gap-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="line-clamp-3 font-medium wrap-anywhere">{question}</span>
          <Badge tone={isUnwritten ? "warn" : TONES[status]}>{isUnwritten ? t.notWritten : t.status[status]}</Badge>
          {origin === "fix" && <Badge>{t.fromFix}</Badge>}
        </p>
        <Verdict check={check} />
        {status === "failing" && passedAt && (
          <p className="text-[13px] text-muted">
            {t.lastPassed} <Time at={passedAt} />
          </p>
        )}
        {reply && (
          <details open={origin === "common" && status === "passing"}>
            <summary className="w-fit cursor-pointer py-0.5 text-[13px] text-accent">
              {[t.showReply, reply.citations[0]?.title].filter(Boolean).join(" · ")}
            </summary>
            <ShownReply reply={reply} />
          </details>
        )}
        <ErrorNotice error={remove.error} />
      </div>
      {origin === "fix" ? (
        <ButtonLink small href="/admin/answers">
          {t.editFix}
        </ButtonLink>
      ) : (
        <div className="flex gap-1">
          {reply && (
            <Button
              small
              onClick={() => onFix({ wordings: [{ text: question, messageId: null }], reply, staffReplies: [] })}
            >
              {fix.title}
            </Button>
          )}
          <Button
            small
            variant="ghost"
            aria-label={t.deleteOne(question)}
            busy={remove.isPending}
            onClick={() => remove.mutate()}
          >
            <Trash2 aria-hidden />
          </Button>
        </div>
      )}
    </li>
  );
}
