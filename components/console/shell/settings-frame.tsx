"use client";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { useMessages } from "@/lib/client/use-locale";
import { shellMessages } from "@/lib/i18n/console-shell";

export function SettingsFrame({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(shellMessages);
  const pathname = usePathname();
  const sections = Object.entries(t.sections);
  const current = sections.find(([section]) => pathname.startsWith(`/admin/settings/${section}`));
  return (
    <Page title={t.settings} section={current?.[1]}>
      <nav aria-label={t.settings} className="-mt-2 flex flex-wrap gap-x-5 border-b">
        {sections.map(([section, label]) => (
          <Link
            key={section}
            href={`/admin/settings/${section}`}
            prefetch={false}
            aria-current={section === current?.[0] ? "page" : undefined}
            className="-mb-px border-b-2 border-transparent py-2 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}
