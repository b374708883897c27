"use client";
import clsx from "clsx";
import Link from "next/link";
import { type ReactNode, useEffect, useRef } from "react";
import { editorPage } from "@/components/console/articles/article-paths";
import { ShownReply } from "@/components/console/fix/shown-reply";
import { Time } from "@/components/console/shell/time";
import { TraceButton } from "@/components/console/trace/trace-button";
import { Badge, type Tone } from "@/components/ui/badge";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { ReviewItem, ReviewReason } from "@/lib/contracts/review";
import { reviewMessages } from "@/lib/i18n/review";

type Props = { item: ReviewItem; isOpen: boolean; takesFocus: boolean; onOpen: () => void; children: ReactNode };

const TONES: Record<ReviewReason, Tone> = {
  thumb: "bad",
  person: "bad",
  repeated: "bad",
  stop: "warn",
  unwritten: "warn",
  doubtful: "accent",
  sample: "neutral",
};

/** `children` are its buttons, shown while it is open. */
export function ReviewRow({ item, isOpen, takesFocus, onOpen, children }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  const heading = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isOpen || !takesFocus) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [isOpen, takesFocus]);

  const { question, understood, otherWordings, visitors, reasons, state, reply } = item;
  return (
    <li className={clsx("scroll-my-20", isOpen && "bg-canvas")}>
      <button
        ref={heading}
        type="button"
        aria-expanded={isOpen}
        onClick={onOpen}
        className="flex w-full flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2.5 text-left -outline-offset-2 hover:bg-canvas sm:px-4"
      >
        <span className={clsx("min-w-0 flex-1 basis-64 font-medium wrap-anywhere", !isOpen && "line-clamp-2")}>
          {question}
        </span>
        <span className="flex flex-wrap items-center gap-1.5 text-[13px] text-muted">
          {state !== "open" && state !== "quiet" && (
            <Badge tone={state === "wrong" ? "bad" : state === "dismissed" ? "neutral" : "good"}>
              {t.states[state]}
            </Badge>
          )}
          {reasons.map((reason) => (
            <Badge key={reason} tone={TONES[reason]}>
              {t.reasons[reason]}
            </Badge>
          ))}
          <span className="tabular-nums">{t.visitors(visitors)}</span>
        </span>
      </button>
      {isOpen && (
        <div className="flex flex-col gap-3 px-3 pb-4 sm:px-4">
          <div className="text-[13px] wrap-anywhere text-muted empty:hidden">
            {understood && <p>{`${t.understood} “${understood}”`}</p>}
            {otherWordings.length > 0 && (
              <p className="line-clamp-3">{`${t.alsoAsked} ${otherWordings.map((one) => `“${one}”`).join(" · ")}`}</p>
            )}
          </div>
          <ShownReply reply={reply} />
          <div className="flex flex-wrap gap-2">{children}</div>
          <Links item={item} />
        </div>
      )}
    </li>
  );
}

function Links({ item: { id, reply, state, conversationId, lastAskedAt } }: { item: ReviewItem }): ReactNode {
  const t = useMessages(reviewMessages);
  const mayWrite = useConsole().staff.role === "admin" && (state === "open" || state === "wrong");
  const cited = new Map(reply.citations.flatMap(({ slug, title }) => (slug ? [[slug, title]] : [])));
  const toWrite = [
    ...[...cited].map(([slug, title]) => [editorPage({ slug, gap: id }), t.improve(title)] as const),
    [editorPage({ gap: id }), t.write] as const,
  ];
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px] text-muted">
      <Time at={lastAskedAt} />
      {[[`/admin/inbox/${conversationId}`, t.openChat] as const, ...(mayWrite ? toWrite : [])].map(([href, label]) => (
        <Link key={href} href={href} prefetch={false} className="py-1 wrap-anywhere underline">
          {label}
        </Link>
      ))}
      <TraceButton messageId={id} />
    </div>
  );
}
