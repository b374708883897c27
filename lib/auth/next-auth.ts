import "server-only";
import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { installationSecret } from "@/lib/config/secret";
import { db } from "@/lib/db/database";
import { passwordMatches } from "./passwords";
import { sessionCookie } from "./session-cookie";

export const { handlers } = NextAuth(() => ({
  secret: installationSecret(),
  trustHost: true,
  session: { strategy: "jwt" },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  logger: { error: () => {} },
  cookies: {
    sessionToken: {
      name: sessionCookie().name,
      options: { httpOnly: true, sameSite: "lax", path: "/", secure: sessionCookie().secure },
    },
  },
  providers: [
    Credentials({
      credentials: { email: {}, password: {} },
      async authorize({ email, password }) {
        const user = await db().user.findUnique({ where: { email: String(email).trim().toLowerCase() } });
        const matches = await passwordMatches(String(password), user?.passwordHash);
        return user && matches ? { id: user.id, sessionVersion: user.sessionVersion } : null;
      },
    }),
  ],
  callbacks: {
    jwt: ({ token, user }) =>
      user && "sessionVersion" in user ? { sub: user.id, sessionVersion: user.sessionVersion } : token,
  },
}));
