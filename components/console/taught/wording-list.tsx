"use client";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import type { WordingInput } from "@/lib/contracts/teaching";
import { taughtMessages } from "@/lib/i18n/taught";

type Props = { legend: string; wordings: WordingInput[]; error?: string; onChange: (wordings: WordingInput[]) => void };

/** An edited wording keeps its origin: it may still hold something of that visitor's. */
export function WordingList({ legend, wordings, error, onChange }: Props): ReactNode {
  const t = useMessages(taughtMessages);
  const [hasAdded, setHasAdded] = useState(false);

  function add(): void {
    setHasAdded(true);
    onChange([...wordings, { text: "" }]);
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-2 text-[13px]">
      <legend className="mb-1.5 font-medium">{legend}</legend>
      {wordings.map((wording, at) => (
        <div key={at} className="text-sm">
          <div className="flex items-center gap-1">
            <Input
              aria-label={t.wording(at + 1)}
              autoFocus={hasAdded}
              value={wording.text}
              onChange={({ target }) => onChange(wordings.with(at, { ...wording, text: target.value }))}
            />
            {(wordings.length > 1 || wording.messageId) && (
              <Button
                variant="ghost"
                aria-label={t.removeWording(at + 1)}
                onClick={() => onChange(wordings.toSpliced(at, 1))}
              >
                <X aria-hidden />
              </Button>
            )}
          </div>
          {wording.messageId && <p className="mt-0.5 text-xs text-muted">{t.fromVisitor}</p>}
        </div>
      ))}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button small onClick={add}>
          <Plus aria-hidden />
          {t.addWording}
        </Button>
        <p className="text-muted">{t.wordingsHint}</p>
      </div>
      {error && (
        <p role="alert" className="text-bad">
          {error}
        </p>
      )}
    </fieldset>
  );
}
