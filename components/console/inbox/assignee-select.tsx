"use client";
import clsx from "clsx";
import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { assign, useAssignees } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { Assignee } from "@/lib/contracts/inbox";
import { LIMITS } from "@/lib/contracts/limits";
import { inboxMessages } from "@/lib/i18n/inbox";
import { useKeys, withKey } from "./use-keys";

/** Without `assignee`, it stands for several conversations and shows nobody as chosen. */
type Props = { conversationIds: string[]; assignee?: Assignee | null; className?: string };

const UNCHOSEN = "-";

export function AssigneeSelect({ conversationIds, assignee, className }: Props): ReactNode {
  const t = useMessages(inboxMessages);
  const me = useConsole().staff.userId;
  const { items: members = assignee ? [assignee] : [] } = useAssignees({ query: { limit: LIMITS.pageItems } });
  const change = useAction((userId: string | null) => assign({ body: { conversationIds, userId } }));
  const isOne = assignee !== undefined;
  useKeys(isOne ? { assign: () => change.mutate(me) } : {});
  const chosen = change.isPending ? change.variables : assignee?.id;
  return (
    <div className={clsx("relative min-w-0", className)}>
      <Select
        aria-label={isOne ? t.assignee : t.assignTo}
        aria-invalid={Boolean(change.error)}
        title={isOne ? withKey(t.commands.assign, "assign") : undefined}
        className="h-7! truncate px-1! sm:text-[13px]!"
        value={isOne ? (chosen ?? "") : UNCHOSEN}
        onChange={({ target }) => change.mutate(target.value || null)}
      >
        {!isOne && (
          <option value={UNCHOSEN} disabled>
            {t.assignTo}
          </option>
        )}
        <option value="">{t.unassigned}</option>
        {members.map(({ id, name }) => (
          <option key={id} value={id}>
            {id === me ? t.you(name) : name}
          </option>
        ))}
      </Select>
      {change.error && (
        <p role="alert" className="absolute top-8 z-10 w-48 rounded-md bg-bad-soft p-2 text-[13px] text-bad">
          {change.error.message}
        </p>
      )}
    </div>
  );
}
