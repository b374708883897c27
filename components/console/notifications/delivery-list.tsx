"use client";
import { CircleCheck, Send } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { dismissDelivery, retryDeliveries, retryDelivery, useDeliveries } from "@/lib/client/resources/notifications";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Delivery } from "@/lib/contracts/notifications";
import { notificationMessages } from "@/lib/i18n/notifications";

const STATUS_TONES = { pending: "neutral", retrying: "warn", delivered: "good", failed: "bad" } as const;

export function DeliveryList({ failingOnly }: { failingOnly: boolean }): ReactNode {
  const t = useMessages(notificationMessages);
  const list = useDeliveries({
    query: { status: failingOnly ? "failing" : undefined, limit: 20 },
    refreshMs: 3_000,
  });
  const retryAll = useAction(() => retryDeliveries());
  const empty = failingOnly ? (
    <EmptyState icon={CircleCheck} title={t.noFailures} hint={t.noFailuresHint} />
  ) : (
    <EmptyState icon={Send} title={t.noDeliveries} hint={t.noDeliveriesHint} />
  );
  return (
    <LoadedList list={list} empty={empty}>
      {(deliveries) => (
        <>
          {deliveries.filter(isFailing).length > 1 && (
            <Button small className="self-end" busy={retryAll.isPending} onClick={() => retryAll.mutate()}>
              {t.retryAll}
            </Button>
          )}
          <ErrorNotice error={retryAll.error} />
          <Rows>
            {deliveries.map((delivery) => (
              <DeliveryRow key={delivery.id} delivery={delivery} />
            ))}
          </Rows>
        </>
      )}
    </LoadedList>
  );
}

function DeliveryRow({ delivery }: { delivery: Delivery }): ReactNode {
  const t = useMessages(notificationMessages);
  const { id, event, channel, status, attempts, cause, nextAttemptAt, createdAt } = delivery;
  const retry = useAction(() => retryDelivery({ id }));
  const dismiss = useAction(() => dismissDelivery({ id }));
  return (
    <Row className="flex-wrap gap-y-2">
      <div className="flex min-w-0 flex-1 basis-56 flex-col gap-0.5">
        <div className="flex items-center gap-2">
          <Badge tone={STATUS_TONES[status]}>{t.statuses[status]}</Badge>
          <Link href={new URL(event.url).pathname} prefetch={false} className="truncate font-medium hover:underline">
            {[t.events[event.type], event.from].filter(Boolean).join(" · ")}
          </Link>
        </div>
        <p className="text-[13px] text-muted wrap-anywhere">
          {channel.name || t.types[channel.type]} · <Time at={createdAt} />
          {(attempts > 1 || isFailing(delivery)) && ` · ${t.attempts(attempts)}`}
          {status === "retrying" && nextAttemptAt && (
            <>
              {` · ${t.nextAttempt} `}
              <Time at={nextAttemptAt} />
            </>
          )}
        </p>
        {cause && <p className="text-[13px] text-bad wrap-anywhere">{cause}</p>}
        <ErrorNotice error={retry.error ?? dismiss.error} />
      </div>
      {isFailing(delivery) && (
        <div className="flex gap-1">
          <Button small busy={retry.isPending} onClick={() => retry.mutate()}>
            {t.retry}
          </Button>
          <Button small variant="ghost" busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
            {t.dismiss}
          </Button>
        </div>
      )}
    </Row>
  );
}

function isFailing({ status }: Delivery): boolean {
  return status === "retrying" || status === "failed";
}
