import { publicUrl } from "@/lib/config/environment";
import { route } from "@/lib/http/route";
import { allowMail, stopMail } from "@/lib/mail/stops";

// A mail program that lacks one-click opens this address in a browser, and so does a scanner.
export const GET = route("GET /api/mail-stops/[token]", async ({ params }) => {
  const location = publicUrl(`/mail/stop?${new URLSearchParams(params)}`);
  return new Response(null, { status: 303, headers: { location } });
});

export const POST = route("POST /api/mail-stops/[token]", ({ params }) => stopMail(params.token));

export const DELETE = route("DELETE /api/mail-stops/[token]", ({ params }) => allowMail(params.token));

export { preflight as OPTIONS } from "@/lib/http/preflight";
