"use client";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { Button } from "./button";
import { ErrorNotice } from "./notice";

type Props = { action: { isPending: boolean; isSuccess: boolean; error: Error | null }; children?: ReactNode };

/** The foot of a form. Call `action.reset()` when a field changes, so that "Saved" stays true. */
export function SaveBar({ action, children }: Props): ReactNode {
  const t = useMessages(commonMessages);
  return (
    <>
      <ErrorNotice error={action.error} />
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" variant="primary" busy={action.isPending}>
          {t.save}
        </Button>
        {children}
        <span role="status" className="flex items-center gap-1 text-good">
          {action.isSuccess && <Check aria-hidden className="size-4" />}
          {action.isSuccess && t.saved}
        </span>
      </div>
    </>
  );
}
