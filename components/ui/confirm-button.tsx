"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./notice";

type ConfirmProps = Omit<ComponentProps<typeof Button>, "onClick"> & {
  question: string;
  consequence: string;
  confirmLabel: string;
  act: () => Promise<unknown>;
};

/** A button for what cannot be undone. */
export function ConfirmButton({ question, consequence, confirmLabel, act, ...button }: ConfirmProps): ReactNode {
  const t = useMessages(commonMessages);
  const [asking, setAsking] = useState(false);
  const action = useAction(act, () => setAsking(false));
  return (
    <>
      <Button variant="danger" {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <p className="text-muted">{consequence}</p>
          <ErrorNotice error={action.error} />
          <div className="flex justify-end gap-2">
            <Button onClick={() => setAsking(false)}>{t.cancel}</Button>
            <Button variant="danger" busy={action.isPending} onClick={() => action.mutate()}>
              {confirmLabel}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
