"use client";
import { ImageIcon } from "lucide-react";
import Image from "next/image";
import type { ReactNode } from "react";
import { PickButton } from "@/components/console/attachments/pick-button";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { formWith, removeWidgetPicture, setWidgetPicture } from "@/lib/client/resources/attachments";
import { useWidgetConfig } from "@/lib/client/resources/settings";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { WIDGET_PICTURES, type WidgetPicture } from "@/lib/contracts/attachments";
import { FILE_LIMITS, formatSize, PICTURE_TYPES } from "@/lib/contracts/file-limits";
import type { Locale } from "@/lib/contracts/locale";
import { attachmentMessages } from "@/lib/i18n/attachments";

const LIMIT = formatSize(FILE_LIMITS.widgetPictureBytes);

export function PicturesCard({ locale }: { locale: Locale }): ReactNode {
  const t = useMessages(attachmentMessages);
  const served = useWidgetConfig({ query: { locale } }).data;
  return (
    <Card title={t.look} description={t.lookHint(LIMIT)}>
      <div className="flex flex-col gap-4">
        {WIDGET_PICTURES.map((slot) => (
          <PictureField key={slot} slot={slot} path={served?.[slot]} />
        ))}
      </div>
    </Card>
  );
}

function PictureField({ slot, path }: { slot: WidgetPicture; path?: string }): ReactNode {
  const t = useMessages(attachmentMessages);
  const { label, hint } = t.slots[slot];
  const change = useAction(async (file: File | null) => {
    if (!file) return removeWidgetPicture({ slot });
    if (file.size > FILE_LIMITS.widgetPictureBytes) throw new Error(t.tooLarge(LIMIT));
    await setWidgetPicture({ slot, body: formWith(file) });
  });
  return (
    <div role="group" aria-label={label} className="flex items-start gap-3">
      <div className="grid size-20 shrink-0 place-items-center overflow-hidden rounded-md border bg-raised text-muted">
        {path ? (
          <Image src={path} alt={label} width={78} height={78} className="size-[78px] bg-white object-contain" />
        ) : (
          <ImageIcon aria-hidden className="size-5" />
        )}
      </div>
      <div className="flex min-w-0 flex-col gap-1">
        <p className="text-sm font-medium">{label}</p>
        <p className="text-[13px] text-muted">{hint}</p>
        <div className="flex gap-2">
          <PickButton
            small
            types={PICTURE_TYPES}
            busy={change.isPending}
            onPick={([file]) => file && change.mutate(file)}
          >
            {path ? t.replace : t.upload}
          </PickButton>
          {path && (
            <Button small variant="ghost" disabled={change.isPending} onClick={() => change.mutate(null)}>
              {t.clear}
            </Button>
          )}
        </div>
        {change.error && (
          <p role="alert" className="text-[13px] text-bad">
            {change.error.message}
          </p>
        )}
      </div>
    </div>
  );
}
