import { ConciergeBell } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LanguageSwitch } from "@/components/ui/language-switch";

export const metadata: Metadata = { robots: { index: false } };

export default function AuthLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col items-center bg-canvas px-4 py-8 sm:justify-center">
      <div className="flex w-full max-w-sm flex-col gap-4">
        <header className="flex items-center gap-2">
          <span className="grid size-7 place-items-center rounded-md bg-accent text-on-accent">
            <ConciergeBell aria-hidden className="size-4" />
          </span>
          <span className="flex-1 text-base font-semibold">Frontdesk</span>
          <LanguageSwitch />
        </header>
        <main className="rounded-xl border bg-surface p-6 shadow-xs">{children}</main>
      </div>
    </div>
  );
}
