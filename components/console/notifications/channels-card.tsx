"use client";
import { BellOff, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { removeChannel, testChannel, useChannels, useMailServer } from "@/lib/client/resources/notifications";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { type Channel, EVENT_TYPES } from "@/lib/contracts/notifications";
import { commonMessages } from "@/lib/i18n/common";
import { notificationMessages } from "@/lib/i18n/notifications";
import { ChannelDialog } from "./channel-dialog";

export function ChannelsCard(): ReactNode {
  const t = useMessages(notificationMessages);
  const channels = useChannels();
  const hasNoMailServer = useMailServer().data?.source === "none";
  const [editing, setEditing] = useState<{ channel?: Channel } | null>(null);
  const add = (
    <Button onClick={() => setEditing({})}>
      <Plus aria-hidden />
      {t.addChannel}
    </Button>
  );
  return (
    <Card title={t.channels} description={t.channelsHint} actions={add}>
      <LoadedList list={channels} empty={<EmptyState icon={BellOff} title={t.noChannels} hint={t.noChannelsHint} />}>
        {(items) => (
          <>
            <Rows>
              {items.map((channel) => (
                <ChannelRow key={channel.id} channel={channel} onEdit={() => setEditing({ channel })} />
              ))}
            </Rows>
            {hasNoMailServer && items.some(({ type }) => type === "email") && (
              <Notice tone="warn">{t.mailServerMissing}</Notice>
            )}
          </>
        )}
      </LoadedList>
      {editing && <ChannelDialog channel={editing.channel} onClose={() => setEditing(null)} />}
    </Card>
  );
}

function ChannelRow({ channel, onEdit }: { channel: Channel; onEdit: () => void }): ReactNode {
  const t = useMessages(notificationMessages);
  const common = useMessages(commonMessages);
  const test = useAction(() => testChannel({ id: channel.id }));
  const name = channel.name || t.types[channel.type];

  function edit(): void {
    test.reset();
    onEdit();
  }

  return (
    <Row className="flex-wrap gap-y-2">
      <div className="min-w-0 flex-1 basis-56">
        <p className="flex items-center gap-2 font-medium">
          <span className="truncate">{name}</span>
          {channel.name && <Badge>{t.types[channel.type]}</Badge>}
        </p>
        <p className="text-[13px] text-muted wrap-anywhere">
          {channel.target ?? <span className="text-bad">{t.unreadable}</span>}
        </p>
        {channel.events.length < EVENT_TYPES.length && (
          <p className="text-[13px] text-muted">{channel.events.map((type) => t.events[type]).join(" · ")}</p>
        )}
      </div>
      <div className="flex gap-1">
        <Button small busy={test.isPending} onClick={() => test.mutate()}>
          {t.sendTest}
        </Button>
        <Button small variant="ghost" aria-label={t.editChannel(name)} onClick={edit}>
          <Pencil aria-hidden />
        </Button>
        <ConfirmButton
          small
          variant="ghost"
          aria-label={t.removeChannel(name)}
          question={t.removeChannel(name)}
          consequence={t.removeConsequence}
          confirmLabel={common.remove}
          act={() => removeChannel({ id: channel.id })}
        >
          <Trash2 aria-hidden />
        </ConfirmButton>
      </div>
      <div className="basis-full text-[13px] empty:hidden">
        {test.data && <Notice tone={test.data.delivered ? "good" : "bad"}>{test.data.cause ?? t.testDelivered}</Notice>}
        <ErrorNotice error={test.error} />
      </div>
    </Row>
  );
}
