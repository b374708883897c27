import type { ReactNode } from "react";

/** What a link in a mail opens, when that is not the chat. */
export function MailPage({ title, body, children }: { title: string; body: string; children?: ReactNode }): ReactNode {
  return (
    <div className="grid min-h-dvh place-items-center bg-canvas px-4 py-8">
      <div className="flex w-full max-w-sm flex-col gap-3 rounded-xl border bg-surface p-6 shadow-xs">
        <h1 aria-live="polite" className="text-lg font-semibold tracking-tight">
          {title}
        </h1>
        <p className="text-muted wrap-anywhere">{body}</p>
        {children}
      </div>
    </div>
  );
}
