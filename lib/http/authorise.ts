import "server-only";
import { findStaffBySession, findStaffByToken } from "@/lib/auth/find-staff";
import { findVisitor, type Visitor } from "@/lib/auth/find-visitor";
import { bearerToken } from "@/lib/auth/tokens";
import { ApiError } from "@/lib/contracts/api-error";
import type { Access } from "@/lib/contracts/routes/route-spec";
import type { Role, Staff } from "@/lib/contracts/staff";
import { isOwnOrigin } from "./origins";

/** Who each kind of route lets in. */
export type Callers = {
  public: { visitor?: undefined };
  "visitor-optional": { visitor: Visitor | null };
  visitor: { visitor: Visitor };
  owner: { staff: Staff };
  admin: { staff: Staff };
};

const CHECKS: { [Who in Access]: (request: Request) => Promise<Callers[Who]> } = {
  public: async () => ({}),
  "visitor-optional": async (request) => ({ visitor: bearerToken(request) ? await requireVisitor(request) : null }),
  visitor: async (request) => ({ visitor: await requireVisitor(request) }),
  owner: async (request) => ({ staff: await requireStaff(request, "owner") }),
  admin: async (request) => ({ staff: await requireStaff(request, "admin") }),
};

export function authorise<Who extends Access>(access: Who, request: Request): Promise<Callers[Who]> {
  return CHECKS[access](request);
}

async function requireVisitor(request: Request): Promise<Visitor> {
  const token = bearerToken(request);
  const visitor = token && (await findVisitor(token));
  if (!visitor) throw new ApiError("unauthorized");
  return visitor;
}

async function requireStaff(request: Request, role: Role): Promise<Staff> {
  const token = bearerToken(request);
  const staff = token ? await findStaffByToken(token) : await findStaffBySession(request.headers.get("cookie"));
  if (!staff) throw new ApiError("unauthorized");
  if (!token && isCrossSiteWrite(request)) throw new ApiError("cross_site_request");
  if (role === "admin" && staff.role !== "admin") throw new ApiError("forbidden");
  return staff;
}

/** A browser attaches the session cookie whichever page asks it to; a token has to be known. */
function isCrossSiteWrite({ method, headers }: Request): boolean {
  if (method === "GET" || method === "HEAD") return false;
  const origin = headers.get("origin");
  return origin ? !isOwnOrigin(origin) : ["cross-site", "same-site"].includes(headers.get("sec-fetch-site") ?? "");
}
