"use client";
import { type ReactNode, useState } from "react";
import { byTime, keepRows } from "@/components/console/shell/kept-rows";
import { LoadedList } from "@/components/ui/loaded";
import { Rows } from "@/components/ui/rows";
import type { List } from "@/lib/client/read-hooks";
import type { Lead } from "@/lib/contracts/leads";
import { LeadRow } from "./lead-row";

const oldestFirst = byTime<Lead>(({ createdAt }) => createdAt);

/** A message that is marked here stays in its place, with the way back, though it no longer fits the filter. */
export function LeadRows({ list, empty }: { list: List<Lead>; empty: ReactNode }): ReactNode {
  const [marked, setMarked] = useState<Lead[]>([]);
  const items = list.items && keepRows(list.items, marked, (one, other) => oldestFirst(other, one));
  return (
    <LoadedList list={{ ...list, items }} empty={empty}>
      {(rows) => (
        <Rows>
          {rows.map(({ item }) => (
            <LeadRow key={item.id} lead={item} onMarked={(lead) => setMarked((before) => [...before, lead])} />
          ))}
        </Rows>
      )}
    </LoadedList>
  );
}
