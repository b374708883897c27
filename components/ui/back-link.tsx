"use client";
import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useStored } from "@/lib/client/console-storage";

/** Where a list keeps the query of its address, for the links that lead back to it. */
export function filterKeyOf(path: string): string {
  return `filter:${path}`;
}

/** Leads to a list as it was last filtered. */
export function BackLink({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Link
      href={href + useStored(filterKeyOf(href))}
      className="mb-1 -ml-1 inline-flex items-center text-[13px] text-muted hover:text-ink"
    >
      <ChevronLeft aria-hidden className="size-4" />
      {label}
    </Link>
  );
}
