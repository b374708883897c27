import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { environment } from "@/lib/config/environment";

const NOT_A_PAGE = /^\/(api\/|_next\/|widget\/|embed\.js$)/;
/** Pages made to be framed by the owner's site. They hold nothing of a signed-in user's. */
const FRAMEABLE = /^\/embed\//;

export function responseHeaders(path: string, request: IncomingMessage): Map<string, string> {
  const headers = new Map([
    ["x-content-type-options", "nosniff"],
    ["referrer-policy", "same-origin"],
  ]);
  if (environment().PUBLIC_URL.startsWith("https:")) headers.set("strict-transport-security", "max-age=15552000");
  if (path === "/embed.js") headers.set("cache-control", "public, max-age=300");
  // The widget's files carry a hash of their content in their names.
  if (path.startsWith("/widget/")) headers.set("cache-control", "public, max-age=31536000, immutable");
  if (path === "/embed.js" || path.startsWith("/widget/")) {
    headers.set("access-control-allow-origin", "*").set("cross-origin-resource-policy", "cross-origin");
  }
  if (NOT_A_PAGE.test(path)) return headers;

  const policy = pagePolicy(FRAMEABLE.test(path));
  // Next.js takes the nonce for its own scripts from the request.
  request.headers["content-security-policy"] = policy;
  if (!FRAMEABLE.test(path)) headers.set("x-frame-options", "SAMEORIGIN");
  return headers.set("content-security-policy", policy);
}

function pagePolicy(frameable: boolean): string {
  const evaluation = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${evaluation}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: https:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${frameable ? "*" : "'self'"}`,
  ].join("; ");
}
