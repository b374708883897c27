"use client";
import clsx from "clsx";
import { ConciergeBell } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { claimStored } from "@/lib/client/console-storage";
import { useSettings } from "@/lib/client/resources/settings";
import { ConsoleContext, type ConsoleFacts } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { shellMessages } from "@/lib/i18n/console-shell";
import { AccountCorner } from "./account-corner";
import { MenuButton } from "./menu-button";
import { Sidebar } from "./sidebar";

export function ConsoleShell({ facts, children }: { facts: ConsoleFacts; children: ReactNode }): ReactNode {
  const t = useMessages(shellMessages);
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const timeZone = useSettings().data?.timeZone ?? facts.timeZone;
  const { userId } = facts.staff;
  useLayoutEffect(() => claimStored(userId ?? ""), [userId]);
  return (
    <ConsoleContext value={{ ...facts, timeZone }}>
      <a
        href="#content"
        className="sr-only z-30 rounded-md bg-surface focus:not-sr-only focus:fixed focus:m-2 focus:p-2"
      >
        {t.skip}
      </a>
      <div className="min-h-dvh md:flex">
        <aside className="sticky top-0 z-20 flex max-h-dvh shrink-0 flex-col overflow-y-auto border-b bg-canvas px-3 md:h-dvh md:w-56 md:border-r md:border-b-0">
          <div className="flex h-12 shrink-0 items-center gap-2 pl-1 md:h-14">
            <span className="grid size-6 place-items-center rounded-md bg-accent text-on-accent">
              <ConciergeBell aria-hidden className="size-4" />
            </span>
            <span className="flex-1 font-semibold">Frontdesk</span>
            <MenuButton isOpen={menuOpen} onToggle={() => setMenuOpen(!menuOpen)} />
          </div>
          <div className={clsx("flex-1 flex-col pb-3 md:flex", menuOpen ? "flex" : "hidden")}>
            <Sidebar onNavigate={closeMenu} />
            <AccountCorner onNavigate={closeMenu} />
          </div>
        </aside>
        <main id="content" className="min-w-0 flex-1">
          {children}
        </main>
      </div>
    </ConsoleContext>
  );
}
