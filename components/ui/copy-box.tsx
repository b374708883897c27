"use client";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { Button } from "./button";

/** A snippet, link or token to take elsewhere. */
export function CopyBox({ value }: { value: string }): ReactNode {
  const t = useMessages(commonMessages);
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    // Over plain HTTP there is no clipboard, and the selection lets the reader copy it themselves.
    if (code.current) getSelection()?.selectAllChildren(code.current);
    await navigator.clipboard?.writeText(value).then(() => setCopied(value));
  }

  return (
    <div className="flex items-start gap-2 rounded-lg border bg-canvas p-2 pl-3 text-ink">
      <code ref={code} className="min-w-0 flex-1 py-1 font-mono text-[13px] whitespace-pre-wrap wrap-anywhere">
        {value}
      </code>
      <Button small onClick={copy}>
        {copied === value ? <Check aria-hidden /> : <Copy aria-hidden />}
        {copied === value ? t.copied : t.copy}
      </Button>
    </div>
  );
}
