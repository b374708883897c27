"use client";
import { MessageSquareQuote, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { Row, Rows } from "@/components/ui/rows";
import { deleteSavedReply, useSavedReplies } from "@/lib/client/resources/inbox";
import { useMessages } from "@/lib/client/use-locale";
import { MOST_SAVED_REPLIES, type SavedReply } from "@/lib/contracts/saved-replies";
import { commonMessages } from "@/lib/i18n/common";
import { savedReplyMessages } from "@/lib/i18n/saved-replies";
import { SavedReplyForm } from "./saved-reply-form";

export function SavedRepliesButton(): ReactNode {
  const t = useMessages(savedReplyMessages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small variant="ghost" onClick={() => setOpen(true)}>
        <MessageSquareQuote aria-hidden />
        {t.title}
      </Button>
      {isOpen && (
        <Dialog wide title={t.title} onClose={() => setOpen(false)}>
          <SavedReplies />
        </Dialog>
      )}
    </>
  );
}

function SavedReplies(): ReactNode {
  const t = useMessages(savedReplyMessages);
  const common = useMessages(commonMessages);
  const list = useSavedReplies({ query: { limit: MOST_SAVED_REPLIES } });
  const [edited, setEdited] = useState<Partial<SavedReply>>();
  if (edited) return <SavedReplyForm reply={edited} onDone={() => setEdited(undefined)} />;
  return (
    <>
      <div className="flex items-center justify-between gap-4">
        <p className="text-muted">{t.description}</p>
        <Button variant="primary" onClick={() => setEdited({})}>
          <Plus aria-hidden />
          {common.add}
        </Button>
      </div>
      <LoadedList list={list} empty={<EmptyState icon={MessageSquareQuote} title={t.none} hint={t.noneHint} />}>
        {(replies) => (
          <Rows>
            {replies.map((reply) => (
              <Row key={reply.id}>
                <span className="min-w-0 flex-1">
                  <span className="block truncate font-medium">{reply.title}</span>
                  <span className="line-clamp-2 text-[13px] text-muted wrap-anywhere">{reply.text}</span>
                </span>
                <Button small aria-label={`${common.edit} ${reply.title}`} onClick={() => setEdited(reply)}>
                  <Pencil aria-hidden />
                </Button>
                <ConfirmButton
                  small
                  aria-label={`${common.delete} ${reply.title}`}
                  question={t.confirmDelete(reply.title)}
                  consequence={t.deleteConsequence}
                  confirmLabel={common.delete}
                  act={() => deleteSavedReply({ id: reply.id })}
                >
                  <Trash2 aria-hidden />
                </ConfirmButton>
              </Row>
            ))}
          </Rows>
        )}
      </LoadedList>
    </>
  );
}
