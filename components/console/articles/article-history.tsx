"use client";
import { ChevronRight, History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Dialog } from "@/components/ui/dialog";
import { Loaded, LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Rows } from "@/components/ui/rows";
import { eraseVersions, restoreVersion, useArticle, useVersion, useVersions } from "@/lib/client/resources/articles";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ListedVersion } from "@/lib/contracts/article-versions";
import type { Article } from "@/lib/contracts/articles";
import { versionMessages } from "@/lib/i18n/versions";
import { ArticleDiff } from "./article-diff";

type Props = { slug: string; isUnsaved: boolean; onRestored: (article: Article) => void };

export function HistoryButton({ onRestored, ...article }: Props): ReactNode {
  const t = useMessages(versionMessages);
  const [isOpen, setIsOpen] = useState(false);
  function finish(restored: Article): void {
    setIsOpen(false);
    onRestored(restored);
  }
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <History aria-hidden />
        {t.history}
      </Button>
      {isOpen && (
        <Dialog wide title={t.history} onClose={() => setIsOpen(false)}>
          <VersionList {...article} onRestored={finish} />
        </Dialog>
      )}
    </>
  );
}

function VersionList(props: Props): ReactNode {
  const t = useMessages(versionMessages);
  const { slug } = props;
  const versions = useVersions({ slug });
  const [chosenId, setChosenId] = useState<string>();
  return (
    <LoadedList list={versions} empty={<p className="text-muted">{t.noVersions}</p>}>
      {(items) => (
        <>
          <Rows>
            {items.map((version, index) => {
              const isOpen = chosenId === undefined ? index === 0 : chosenId === version.id;
              return (
                <li key={version.id}>
                  <VersionHeading
                    version={version}
                    isOpen={isOpen}
                    onClick={() => setChosenId(isOpen ? "" : version.id)}
                  />
                  {isOpen && <VersionDetail {...props} id={version.id} />}
                </li>
              );
            })}
          </Rows>
          <ConfirmButton
            small
            className="self-end"
            question={t.eraseQuestion}
            consequence={t.eraseConsequence}
            confirmLabel={t.erase}
            act={() => eraseVersions({ slug })}
          >
            {t.eraseHistory}
          </ConfirmButton>
        </>
      )}
    </LoadedList>
  );
}

type HeadingProps = { version: ListedVersion; isOpen: boolean; onClick: () => void };

function VersionHeading({ version: { replacedAt, replacedBy }, isOpen, onClick }: HeadingProps): ReactNode {
  const t = useMessages(versionMessages);
  return (
    <button
      type="button"
      aria-expanded={isOpen}
      onClick={onClick}
      className="group flex w-full items-center gap-2 px-3 py-2.5 text-left -outline-offset-2 hover:bg-canvas"
    >
      <ChevronRight aria-hidden className="size-4 shrink-0 text-muted group-aria-expanded:rotate-90" />
      <span className="flex-1 font-medium">{t.before[replacedBy ?? "editor"]}</span>
      <span className="text-[13px] text-muted">
        <Time at={replacedAt} />
      </span>
    </button>
  );
}

function VersionDetail({ slug, id, isUnsaved, onRestored }: Props & { id: string }): ReactNode {
  const t = useMessages(versionMessages);
  const current = useArticle({ slug });
  const version = useVersion({ slug, id });
  const restore = useAction((etag: string) => restoreVersion({ slug, id, headers: { "if-match": etag } }), onRestored);
  return (
    <div className="flex flex-col gap-3 px-3 pb-3">
      <Loaded query={current}>
        {({ title, summary, body, url, etag }) => (
          <Loaded query={version}>
            {(earlier) => (
              <>
                <ArticleDiff before={earlier} after={{ title, summary, body, url }} labels={t.labels} />
                <ErrorNotice error={restore.error} onRetry={() => current.refetch().then(restore.reset)} />
                <Button
                  className="self-start"
                  busy={restore.isPending}
                  onClick={() => (!isUnsaved || confirm(t.restoreOverUnsaved)) && restore.mutate(etag)}
                >
                  {t.restoreVersion}
                </Button>
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}
