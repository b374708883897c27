"use client";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Loading, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useConnections } from "@/lib/client/resources/connections";
import { useConsole } from "@/lib/client/use-console";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { Connection } from "@/lib/contracts/connections";
import { type Door, DOOR_NAMES, DOORS } from "@/lib/contracts/doors";
import { connectionGuides, connectionMessages } from "@/lib/i18n/connections";
import { ConnectionDialog } from "./connection-dialog";
import { ConnectionPanel } from "./connection-panel";

/** So that the page shows the service's check of the address, and the first message, as they come. */
const REFRESH_MS = 4_000;

export function ConnectionSettings(): ReactNode {
  const t = useMessages(connectionMessages);
  const { publicUrl } = useConsole();
  const { items, error, refetch } = useConnections({ query: { limit: 200 }, refreshMs: REFRESH_MS });
  const { port, hostname } = new URL(publicUrl);
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <p className="text-muted">{t.intro}</p>
      {(port !== "" || !hostname.includes(".")) && <Notice tone="warn">{t.notPublic(publicUrl)}</Notice>}
      <ErrorNotice error={error} onRetry={refetch} />
      {!items && !error && <Loading />}
      {items &&
        DOORS.map((door) => (
          <DoorCard key={door} door={door} connections={items.filter(({ type }) => type === door)} />
        ))}
    </div>
  );
}

function DoorCard({ door, connections }: { door: Door; connections: Connection[] }): ReactNode {
  const t = useMessages(connectionMessages);
  const { summary } = useMessages(connectionGuides)[door];
  const name = DOOR_NAMES[door][useLocale()];
  const [editing, setEditing] = useState<{ connection?: Connection } | null>(null);
  const connect = (
    <Button onClick={() => setEditing({})}>
      <Plus aria-hidden />
      {connections.length > 0 ? t.connectAnother : t.connect}
      <span className="sr-only"> {name}</span>
    </Button>
  );
  return (
    <>
      <Card title={name} description={summary} actions={connect}>
        {connections.map((connection) => (
          <ConnectionPanel key={connection.id} connection={connection} onEdit={() => setEditing({ connection })} />
        ))}
      </Card>
      {editing && <ConnectionDialog door={door} connection={editing.connection} onClose={() => setEditing(null)} />}
    </>
  );
}
