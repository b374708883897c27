"use client";
import Link from "next/link";
import type { ReactNode } from "react";
import { editorPage } from "@/components/console/articles/article-paths";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Row } from "@/components/ui/rows";
import { deleteAnswer, deleteBlock, deleteTopic } from "@/lib/client/resources/teaching";
import { useMessages } from "@/lib/client/use-locale";
import type { Lesson } from "@/lib/contracts/teaching";
import { commonMessages } from "@/lib/i18n/common";
import { taughtMessages } from "@/lib/i18n/taught";

const DELETE = { answer: deleteAnswer, block: deleteBlock, topic: deleteTopic };
const NAME_CHARACTERS = 60;

export function LessonRow({ lesson, onEdit }: { lesson: Lesson; onEdit: () => void }): ReactNode {
  const t = useMessages(taughtMessages);
  const common = useMessages(commonMessages);
  const { id, kind, title, questions, text, page, flag } = lesson;
  const [name, ...others] = kind === "topic" && title ? [title, ...questions] : questions;
  return (
    <Row className="flex-wrap">
      <div className="flex min-w-0 flex-1 basis-56 flex-col gap-1 text-[13px] wrap-anywhere text-muted">
        {name && <p className="line-clamp-2 text-sm font-medium text-ink">{name}</p>}
        {others.length > 0 && <p className="line-clamp-2">{others.map((wording) => `“${wording}”`).join(" · ")}</p>}
        {text && <p className="line-clamp-3 border-l-2 pl-2 whitespace-pre-line text-ink">{text}</p>}
        {page && (
          <p>
            {kind === "block" ? t.neverFrom : t.follows}{" "}
            <Link href={editorPage({ slug: page.slug })} prefetch={false} className="underline">
              {page.title ?? page.slug}
            </Link>
          </p>
        )}
        {flag && <p className="w-fit rounded bg-warn-soft px-2 py-1 font-medium text-warn">{t.flags[flag]}</p>}
      </div>
      <div className="ml-auto flex gap-2">
        <ConfirmButton
          small
          variant="ghost"
          question={t.deleteQuestion([...(name ?? text ?? t.kinds[kind].name)].slice(0, NAME_CHARACTERS).join(""))}
          consequence={t.kinds[kind].deleted}
          confirmLabel={common.delete}
          act={() => DELETE[kind]({ id })}
        >
          {common.delete}
        </ConfirmButton>
        <Button small onClick={onEdit}>
          {common.edit}
        </Button>
      </div>
    </Row>
  );
}
