import "server-only";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { Role, Staff } from "@/lib/contracts/staff";
import { findStaffBySession } from "./find-staff";

/** For console layouts. Pages hold no data of their own: it all comes through admin routes, which check again. */
export async function requireStaffPage(role: Role = "owner"): Promise<Staff> {
  const requestHeaders = await headers();
  const staff = await findStaffBySession(requestHeaders.get("cookie"));
  if (!staff) redirect(`/sign-in?next=${encodeURIComponent(requestHeaders.get("x-frontdesk-path") ?? "/admin")}`);
  if (role === "admin" && staff.role !== "admin") redirect("/admin");
  return staff;
}
