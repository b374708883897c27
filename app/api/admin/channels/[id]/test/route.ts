import { testResult } from "@/lib/contracts/notifications";
import { route } from "@/lib/http/route";
import { sendTest } from "@/lib/notifications/send-test";

export const POST = route(
  { summary: "Send a test to a channel", access: "admin", response: testResult, errors: ["rate_limited"] },
  ({ params, locale }) => sendTest(params.id, locale),
);
