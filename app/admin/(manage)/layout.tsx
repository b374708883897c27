import type { ReactNode } from "react";
import { requireStaffPage } from "@/lib/auth/require-staff-page";

export default async function AdminsOnlyLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireStaffPage("admin");
  return children;
}
