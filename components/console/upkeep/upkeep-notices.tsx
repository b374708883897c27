"use client";
import { differenceInDays } from "date-fns";
import type { ReactNode } from "react";
import type { Tone } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { useUpkeep } from "@/lib/client/resources/settings";
import { useMessages } from "@/lib/client/use-locale";
import { upkeepMessages } from "@/lib/i18n/upkeep";

/** Shows nothing while the disk has room and a backup is recent. */
export function UpkeepNotices(): ReactNode {
  const t = useMessages(upkeepMessages);
  const { data, dataUpdatedAt } = useUpkeep({ refreshMs: 60_000 });
  if (!data) return null;
  const { disk, backups } = data;
  const backupAge = backups.lastAt ? t.oldBackup(differenceInDays(dataUpdatedAt, backups.lastAt)) : t.noBackup;
  return (
    <>
      {disk?.isFilling && (
        <Warning tone="bad" title={t.diskFilling(`${Math.floor(disk.freeBytes / 2 ** 20)} MB`)} detail={t.diskAdvice} />
      )}
      {backups.failure && <Warning tone="bad" title={t.backupFailed} detail={backups.failure} />}
      {backups.isOverdue && !backups.folder && <Warning tone="warn" title={backupAge} detail={t.backupAdvice} />}
    </>
  );
}

function Warning({ tone, title, detail }: { tone: Tone; title: string; detail: string }): ReactNode {
  return (
    <Notice tone={tone}>
      <p className="font-medium">{title}</p>
      <p className="text-[13px]">{detail}</p>
    </Notice>
  );
}
