import "server-only";
import { encode } from "next-auth/jwt";
import { SESSION_SECONDS, sessionCookie } from "@/lib/auth/session-cookie";
import { installationSecret } from "@/lib/config/secret";
import type { User } from "@/lib/db/generated/client";
import { toMember } from "./to-member";

/** Answers with the member and signs this browser in, with the cookie that the sign-in form would set. */
export async function withSession(user: User, status: 200 | 201): Promise<Response> {
  const { name, secure } = sessionCookie();
  const session = await encode({
    token: { sub: user.id, sessionVersion: user.sessionVersion },
    secret: installationSecret(),
    salt: name,
    maxAge: SESSION_SECONDS,
  });
  const cookie = `${name}=${session}; Path=/; Max-Age=${SESSION_SECONDS}; HttpOnly; SameSite=Lax`;
  return Response.json(toMember(user), { status, headers: { "set-cookie": secure ? `${cookie}; Secure` : cookie } });
}
