import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ConsoleShell } from "@/components/console/shell/console-shell";
import { requireStaffPage } from "@/lib/auth/require-staff-page";
import { environment } from "@/lib/config/environment";
import { getSettings } from "@/lib/settings/get-settings";

// Each page writes its own title, which may be a person's name that only the browser has read.
export const metadata: Metadata = { title: null, robots: { index: false } };

export default async function ConsoleLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const staff = await requireStaffPage();
  const { timeZone } = await getSettings();
  return <ConsoleShell facts={{ staff, timeZone, publicUrl: environment().PUBLIC_URL }}>{children}</ConsoleShell>;
}
