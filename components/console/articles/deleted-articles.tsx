"use client";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Dialog } from "@/components/ui/dialog";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { eraseVersions, restoreVersion, useDeletedArticles } from "@/lib/client/resources/articles";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { DELETED_ARTICLE_DAYS, type ListedVersion } from "@/lib/contracts/article-versions";
import { versionMessages } from "@/lib/i18n/versions";

/** The button shows only while there is something to bring back. */
export function DeletedArticles(): ReactNode {
  const t = useMessages(versionMessages);
  const [isOpen, setIsOpen] = useState(false);
  const deleted = useDeletedArticles({ query: { limit: 20 } });
  return (
    <>
      {Boolean(deleted.items?.length) && (
        <Button onClick={() => setIsOpen(true)}>
          <Trash2 aria-hidden />
          {t.deleted}
        </Button>
      )}
      {isOpen && (
        <Dialog wide title={t.deleted} onClose={() => setIsOpen(false)}>
          <p className="text-muted">{t.deletedHint(DELETED_ARTICLE_DAYS)}</p>
          <LoadedList list={deleted} empty={<p className="text-muted">{t.noneDeleted}</p>}>
            {(items) => (
              <Rows>
                {items.map((version) => (
                  <DeletedRow key={version.id} version={version} />
                ))}
              </Rows>
            )}
          </LoadedList>
        </Dialog>
      )}
    </>
  );
}

function DeletedRow({ version: { id, slug, title, replacedAt } }: { version: ListedVersion }): ReactNode {
  const t = useMessages(versionMessages);
  const restore = useAction(() => restoreVersion({ slug, id }));
  return (
    <Row className="flex-wrap">
      <div className="min-w-0 flex-1 basis-48">
        <p className="font-medium wrap-anywhere">{title}</p>
        <p className="text-[13px] text-muted">
          <Time at={replacedAt} />
        </p>
        <ErrorNotice error={restore.error} />
      </div>
      <Button small busy={restore.isPending} onClick={() => restore.mutate()}>
        {t.restore}
      </Button>
      <ConfirmButton
        small
        question={t.eraseArticleQuestion(title)}
        consequence={t.eraseArticleConsequence}
        confirmLabel={t.erase}
        act={() => eraseVersions({ slug })}
      >
        {t.erase}
      </ConfirmButton>
    </Row>
  );
}
