import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ConsoleShell } from "@/components/console/shell/console-shell";
import { requireStaffPage } from "@/lib/auth/require-staff-page";
import { environment } from "@/lib/config/environment";
import { getSettings } from "@/lib/settings/get-settings";

export const metadata: Metadata = { robots: { index: false } };

export default async function ConsoleLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const staff = await requireStaffPage();
  const { timeZone } = await getSettings();
  return <ConsoleShell facts={{ staff, timeZone, publicUrl: environment().PUBLIC_URL }}>{children}</ConsoleShell>;
}
