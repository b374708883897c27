import type { ReactNode } from "react";
import { StopMail } from "@/components/mail/stop-mail";
import { siteName } from "@/lib/mail/site-name";
import { isStoppedBy } from "@/lib/mail/stops";

type Props = { searchParams: Promise<{ token?: unknown }> };

export default async function StopMailPage({ searchParams }: Props): Promise<ReactNode> {
  const token = String((await searchParams).token);
  return <StopMail token={token} site={await siteName()} wasStopped={await isStoppedBy(token)} />;
}
