"use client";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { accountMessages } from "@/lib/i18n/account";

export function ClosedDoor({ reason }: { reason: keyof typeof accountMessages.en.closed }): ReactNode {
  const t = useMessages(accountMessages);
  return (
    <div className="flex flex-col gap-3">
      <h1 className="text-lg font-semibold tracking-tight">{t.closed[reason].title}</h1>
      <p className="text-muted">{t.closed[reason].body}</p>
      {reason !== "notSetUp" && <ButtonLink href="/sign-in">{t.signIn}</ButtonLink>}
    </div>
  );
}
