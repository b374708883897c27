import { fetchJson } from "./fetch-json";

/** False for a wrong email or password. next-auth's own `signIn` cannot read the 429 that says how long to wait. */
export async function signIn(credentials: Record<"email" | "password", string>): Promise<boolean> {
  const { csrfToken } = (await fetchJson("/api/auth/csrf")) as { csrfToken: string };
  const { url } = (await fetchJson("/api/auth/callback/credentials", {
    method: "POST",
    body: { ...credentials, csrfToken, callbackUrl: "/admin" },
    headers: { "x-auth-return-redirect": "1" },
  })) as { url: string };
  return !new URL(url).searchParams.has("error");
}
