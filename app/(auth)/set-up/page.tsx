import type { ReactNode } from "react";
import { ClosedDoor } from "@/components/console/account/closed-door";
import { SetUpForm } from "@/components/console/account/set-up-form";
import { environment } from "@/lib/config/environment";
import { isSetUp, isSetUpToken } from "@/lib/team/set-up-state";

type Props = { searchParams: Promise<{ token?: unknown }> };

export default async function SetUpPage({ searchParams }: Props): Promise<ReactNode> {
  const token = String((await searchParams).token);
  if (await isSetUp()) return <ClosedDoor reason="alreadySetUp" />;
  if (!(await isSetUpToken(token))) return <ClosedDoor reason="notSetUp" />;
  return <SetUpForm token={token} publicUrl={environment().PUBLIC_URL} />;
}
