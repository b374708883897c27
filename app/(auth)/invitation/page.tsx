import type { ReactNode } from "react";
import { ClosedDoor } from "@/components/console/account/closed-door";
import { InvitationForm } from "@/components/console/account/invitation-form";
import { findOpenInvitation } from "@/lib/team/invitations";

type Props = { searchParams: Promise<{ token?: unknown }> };

export default async function InvitationPage({ searchParams }: Props): Promise<ReactNode> {
  const token = String((await searchParams).token);
  const invitation = await findOpenInvitation(token);
  if (!invitation) return <ClosedDoor reason="invitationClosed" />;
  return <InvitationForm token={token} email={invitation.email} role={invitation.role} />;
}
