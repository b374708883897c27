"use client";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";

export default function NotFound(): ReactNode {
  const t = useMessages(commonMessages);
  return (
    <main className="grid min-h-[70dvh] place-content-center justify-items-center gap-3 p-6 text-center">
      <h1 className="text-xl font-semibold">{t.notFoundTitle}</h1>
      <p className="text-muted">{t.notFoundBody}</p>
      <ButtonLink href="/">{t.goHome}</ButtonLink>
    </main>
  );
}
