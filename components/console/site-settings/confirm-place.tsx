"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useChecklist } from "@/lib/client/resources/settings";
import { useMessages } from "@/lib/client/use-locale";
import { useSaveSettings } from "@/lib/client/use-settings";
import type { Settings } from "@/lib/contracts/settings/settings";
import { siteSettingsMessages } from "@/lib/i18n/site-settings";

/** Until someone chooses them, the zone and the region are only the machine's. */
export function ConfirmPlace({ timeZone, phoneRegion }: Pick<Settings, "timeZone" | "phoneRegion">): ReactNode {
  const t = useMessages(siteSettingsMessages);
  const save = useSaveSettings();
  if (useChecklist().data?.done.place !== false) return null;
  return (
    <>
      <ErrorNotice error={save.error} />
      <Button small className="self-start" busy={save.isPending} onClick={() => save.mutate({ timeZone, phoneRegion })}>
        {t.confirmPlace}
      </Button>
    </>
  );
}
