"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";

export default function ErrorPage(): ReactNode {
  const t = useMessages(commonMessages);
  return (
    <main className="grid min-h-[70dvh] place-content-center justify-items-center gap-3 p-6 text-center">
      <h1 className="text-xl font-semibold">{t.failedTitle}</h1>
      <Button onClick={() => location.reload()}>{t.retry}</Button>
    </main>
  );
}
