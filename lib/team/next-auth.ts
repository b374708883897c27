import "server-only";
import NextAuth, { type NextAuthConfig, type User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { NextRequest } from "next/server";
import { SESSION_SECONDS, sessionCookie } from "@/lib/auth/session-cookie";
import { isSignedOut, recordSignOut, sessionIdOf } from "@/lib/auth/signed-out";
import { publicUrl } from "@/lib/config/environment";
import { installationSecret } from "@/lib/config/secret";
import { errorResponse } from "@/lib/http/error-response";
import { readBytes } from "@/lib/http/read-body";
import { checkCredentials } from "./check-credentials";

const MAX_BODY_BYTES = 16 * 1024;

/** next-auth turns whatever `authorize` throws into a redirect, so a throttled sign-in is carried past it. */
export async function handleAuth(request: Request): Promise<Response> {
  let refusal: unknown;
  const { handlers } = NextAuth(
    configure((email, password) =>
      checkCredentials(email, password, request).catch((error: unknown) => {
        refusal = error;
        return null;
      }),
    ),
  );
  try {
    const response = await handlers.POST(await atPublicUrl(request));
    return refusal ? await errorResponse(refusal, request) : response;
  } catch (error) {
    return errorResponse(error, request);
  }
}

function configure(check: (email: string, password: string) => Promise<User | null>): NextAuthConfig {
  const { name, secure } = sessionCookie();
  return {
    secret: installationSecret(),
    trustHost: true,
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    logger: { error: () => {} },
    cookies: { sessionToken: { name, options: { httpOnly: true, sameSite: "lax", path: "/", secure } } },
    providers: [
      Credentials({
        credentials: { email: {}, password: {} },
        authorize: ({ email = "", password = "" }) => check(String(email), String(password)),
      }),
    ],
    callbacks: {
      async jwt({ token, user }) {
        if (user && "sessionVersion" in user) return { sub: user.id, sessionVersion: user.sessionVersion };
        return (await isSignedOut(token)) ? null : { ...token, sessionId: sessionIdOf(token) };
      },
    },
    events: {
      async signOut(ended) {
        if ("token" in ended && ended.token) await recordSignOut(ended.token);
      },
    },
  };
}

/** next-auth builds its redirects from the request's address, and would read a body of any size. */
async function atPublicUrl(request: Request): Promise<NextRequest> {
  const { pathname, search } = new URL(request.url);
  const { method, headers } = request;
  const body = method === "POST" ? await readBytes(request, MAX_BODY_BYTES) : undefined;
  return new NextRequest(publicUrl(pathname + search), { method, headers, body });
}
