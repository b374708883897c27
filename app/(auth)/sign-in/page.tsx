import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ClosedDoor } from "@/components/console/account/closed-door";
import { SignInForm } from "@/components/console/account/sign-in-form";
import { findStaffBySession } from "@/lib/auth/find-staff";
import { safeNextPath } from "@/lib/team/safe-next-path";
import { isSetUp } from "@/lib/team/set-up-state";

type Props = { searchParams: Promise<{ next?: unknown }> };

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const next = safeNextPath((await searchParams).next);
  if (await findStaffBySession((await headers()).get("cookie"))) redirect(next);
  return (await isSetUp()) ? <SignInForm next={next} /> : <ClosedDoor reason="notSetUp" />;
}
