"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";
import { useMessages } from "@/lib/client/use-locale";
import { teamMessages } from "@/lib/i18n/team";

/** The end of a dialog that made a link, token or secret. */
export function ShownOnce({ advice, value, onDone }: { advice: string; value: string; onDone: () => void }): ReactNode {
  return (
    <>
      <p role="status" className="text-muted wrap-anywhere">
        {advice}
      </p>
      <CopyBox value={value} />
      <Button variant="primary" className="self-end" onClick={onDone}>
        {useMessages(teamMessages).done}
      </Button>
    </>
  );
}
