"use client";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { useMessages } from "@/lib/client/use-locale";
import { importMessages } from "@/lib/i18n/imports";
import { AddressForm } from "./address-form";
import { FileDrop } from "./file-drop";
import { ImportHistory } from "./import-history";
import { SourceList } from "./source-list";

export function ImportsPage(): ReactNode {
  const t = useMessages(importMessages);
  return (
    <Page title={t.title} description={t.description}>
      <div className="grid gap-5 lg:grid-cols-2">
        <AddressForm />
        <FileDrop />
      </div>
      <SourceList />
      <ImportHistory />
    </Page>
  );
}
