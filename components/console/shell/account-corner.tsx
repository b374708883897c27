"use client";
import { ExternalLink, LogOut, SunMoon } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { LanguageSwitch } from "@/components/ui/language-switch";
import { Notice } from "@/components/ui/notice";
import { rememberPreference, THEME_COOKIE } from "@/lib/client/preferences";
import { signOutAndLeave } from "@/lib/client/session";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { shellMessages } from "@/lib/i18n/console-shell";

export function AccountCorner({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const t = useMessages(shellMessages);
  const { staff } = useConsole();
  const [isStillIn, setStillIn] = useState(false);
  return (
    <div className="mt-4 flex flex-col gap-1 border-t pt-3">
      <Link
        href="/admin/account"
        prefetch={false}
        onClick={onNavigate}
        className="flex items-center gap-2.5 rounded-md p-1.5 hover:bg-raised"
      >
        <span
          aria-hidden
          className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft text-xs font-semibold text-accent uppercase"
        >
          {[...staff.name][0]}
        </span>
        <span className="min-w-0 flex-1 truncate font-medium">{staff.name}</span>
        <span className="text-xs text-muted">{t.roles[staff.role]}</span>
      </Link>
      {isStillIn && <Notice tone="bad">{t.signOutFailed}</Notice>}
      <div className="flex items-center justify-between">
        <LanguageSwitch />
        <Button small variant="ghost" aria-label={t.switchTheme} title={t.switchTheme} onClick={switchTheme}>
          <SunMoon aria-hidden />
        </Button>
        <a
          href="/"
          target="_blank"
          aria-label={t.viewSite}
          title={t.viewSite}
          className={buttonClass({ variant: "ghost", small: true })}
        >
          <ExternalLink aria-hidden />
        </a>
        <Button
          small
          variant="ghost"
          aria-label={t.signOut}
          title={t.signOut}
          onClick={() => signOutAndLeave().catch(() => setStillIn(true))}
        >
          <LogOut aria-hidden />
        </Button>
      </div>
    </div>
  );
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  rememberPreference(THEME_COOKIE, dataset.theme);
}
