import clsx from "clsx";
import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { typedContact } from "@/lib/contracts/doors";
import type { Who } from "./person-paths";

export function Avatar({ who: { name, contact } }: { who: Who }): ReactNode {
  const initial = /\p{L}/u.exec(name || typedContact(contact ?? null)?.replace(/^wechat:/, "") || "")?.[0];
  return (
    <span
      aria-hidden
      className={clsx(
        "grid size-8 shrink-0 place-items-center rounded-full text-[13px] font-semibold uppercase",
        name || contact ? "bg-accent-soft text-accent" : "bg-raised text-muted",
      )}
    >
      {initial ?? <UserRound className="size-4" />}
    </span>
  );
}
