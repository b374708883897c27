"use client";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { LoadedList } from "@/components/ui/loaded";
import { Row, Rows } from "@/components/ui/rows";
import { useImports } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportSummary } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { countsOf } from "./counts-of";
import { StatusBadge } from "./status-badge";

export function ImportHistory(): ReactNode {
  const t = useMessages(importMessages);
  const imports = useImports({ query: { limit: 10 }, refreshMs: 5_000 });

  function gist(one: ImportSummary): string {
    if (one.status === "running") return t.read(one.processed, one.total);
    const changes = countsOf(one).filter(({ count }) => count > 0);
    return (
      one.error ?? (changes.map(({ outcome, count }) => `${t.outcome[outcome]} ${count}`).join(" · ") || t.noChange)
    );
  }

  if (!imports.items?.length) return null;
  return (
    <section className="flex flex-col gap-3">
      <h2 className="font-semibold">{t.history}</h2>
      <LoadedList list={imports} empty={null}>
        {(items) => (
          <Rows>
            {items.map((one) => (
              <Row key={one.id} href={`/admin/imports/${one.id}`}>
                <div className="min-w-0 flex-1">
                  <p className="truncate font-medium">{one.name}</p>
                  <p className="truncate text-[13px] text-muted">{gist(one)}</p>
                </div>
                <div className="flex flex-col items-end gap-x-3 gap-y-0.5 text-[13px] text-muted sm:flex-row sm:items-center">
                  <StatusBadge of={one} />
                  <Time at={one.createdAt} />
                </div>
              </Row>
            ))}
          </Rows>
        )}
      </LoadedList>
    </section>
  );
}
