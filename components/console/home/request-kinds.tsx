import clsx from "clsx";
import { Hand, Mail, MessagesSquare, PhoneCall, UserRoundCheck } from "lucide-react";
import type { ReactNode } from "react";

/** Each kind has a shape as well as a colour, the same on every screen. */
export const KINDS = {
  message: { icon: MessagesSquare, colours: "bg-raised text-muted" },
  booking: { icon: PhoneCall, colours: "bg-accent-soft text-accent" },
  lead: { icon: Mail, colours: "bg-[light-dark(#fcedf5,#3a1a2c)] text-[light-dark(#9c2168,#f7a3d0)]" },
  follow_up: { icon: UserRoundCheck, colours: "bg-good-soft text-good" },
  handoff: { icon: Hand, colours: "bg-warn-soft text-warn" },
};

export type Kind = keyof typeof KINDS;

export function KindIcon({ kind, className }: { kind: Kind; className?: string }): ReactNode {
  const { icon: Icon, colours } = KINDS[kind];
  return (
    <span aria-hidden className={clsx("grid size-8 shrink-0 place-items-center rounded-full", colours, className)}>
      <Icon className="size-4" />
    </span>
  );
}

export function pathOf(kind: "booking" | "lead" | "handoff", id: string): string {
  return { booking: `/admin/bookings/${id}`, lead: `/admin/leads?id=${id}`, handoff: `/admin/inbox/${id}` }[kind];
}
