"use client";
import {
  ChartColumn,
  Download,
  FileText,
  FlaskConical,
  GraduationCap,
  House,
  Inbox,
  ListChecks,
  type LucideIcon,
  Mail,
  PhoneCall,
  ScanEye,
  Settings,
  Users,
} from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { capped, useLiveWaitingCounts } from "@/components/console/home/use-waiting-counts";
import { Badge } from "@/components/ui/badge";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { WaitingCounts } from "@/lib/contracts/waiting";
import { shellMessages } from "@/lib/i18n/console-shell";

export function Sidebar({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const t = useMessages(shellMessages);
  const { staff } = useConsole();
  const pathname = usePathname();
  const counts = useLiveWaitingCounts();

  function link(href: string, label: string, Icon: LucideIcon, tally?: WaitingCounts["booking"]): ReactNode {
    const isCurrent = href === "/admin" ? pathname === href : pathname.startsWith(href);
    return (
      <Link
        href={href}
        prefetch={false}
        onClick={onNavigate}
        title={tally?.waiting ? t.waiting(capped(tally.waiting)) : undefined}
        aria-current={isCurrent ? "page" : undefined}
        className="flex h-10 items-center gap-2.5 rounded-md px-2 font-medium text-muted hover:bg-raised hover:text-ink aria-[current]:bg-raised aria-[current]:text-ink md:h-8"
      >
        <Icon aria-hidden className="size-4" />
        {label}
        {tally && tally.waiting > 0 && (
          <span aria-hidden className="ml-auto flex tabular-nums">
            <Badge tone={tally.overdue > 0 ? "bad" : "warn"}>{capped(tally.waiting)}</Badge>
          </span>
        )}
      </Link>
    );
  }

  return (
    <nav aria-label={t.menu} className="flex flex-1 flex-col gap-0.5">
      {link("/admin", t.home, House)}
      <Group label={t.desk} />
      {link("/admin/inbox", t.inbox, Inbox, counts?.handoff)}
      {link("/admin/bookings", t.bookings, PhoneCall, counts?.booking)}
      {link("/admin/leads", t.leads, Mail, counts?.lead)}
      {link("/admin/people", t.people, Users)}
      {link("/admin/review", t.review, ScanEye)}
      {link("/admin/insights", t.insights, ChartColumn)}
      {staff.role === "admin" && (
        <>
          <Group label={t.knowledge} />
          {link("/admin/articles", t.articles, FileText)}
          {link("/admin/imports", t.imports, Download)}
          {link("/admin/checks", t.checks, ListChecks)}
          {link("/admin/answers", t.taught, GraduationCap)}
          {link("/admin/playground", t.playground, FlaskConical)}
          <div className="h-3" />
          {link("/admin/settings", t.settings, Settings)}
        </>
      )}
    </nav>
  );
}

function Group({ label }: { label: string }): ReactNode {
  return <p className="px-2 pt-4 pb-1 text-xs text-muted">{label}</p>;
}
