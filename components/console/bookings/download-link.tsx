"use client";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { type QueryParams, withQuery } from "@/lib/client/api";
import { useLocale } from "@/lib/client/use-locale";

/** A file in the console's language. */
export function DownloadLink({
  path,
  query,
  children,
}: {
  path: string;
  query?: QueryParams;
  children: ReactNode;
}): ReactNode {
  return (
    <a download href={withQuery(path, { ...query, lang: useLocale() })} className={buttonClass()}>
      {children}
    </a>
  );
}
