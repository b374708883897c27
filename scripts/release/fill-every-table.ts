import { setTimeout } from "node:timers/promises";
import type { ChatResponse, Reply } from "@/lib/contracts/chat";
import { ADMIN, type Instance } from "@/scripts/instance/start-instance";
import { succeed } from "@/scripts/instance/succeed";
import type { Expected } from "./fixture";

type Made = { id: string };
type Listed = { items: Made[] };

const CONTACT = "+8613800138000";
const AWKWARD = `张三's "quote" \\ back\tslash 🙂\nand a second line`;

/** Puts rows in every table, through the API alone. `services` is the address of a stand-in model and webhook. */
export async function fillEveryTable(app: Instance, services: string): Promise<Omit<Expected, "tables">> {
  const staff = <Body>(method: string, route: string, body?: unknown): Promise<Body> =>
    succeed(app.call, method, `/api/admin/${route}`, { body });

  await staff("DELETE", "sample-site");
  await staff("PATCH", "settings", { siteName: "Harbour Dental 海港牙科", timeZone: "Asia/Shanghai" });
  await staff("PUT", "articles/parking", { title: "Parking", body: "Parking is free behind the clinic." });
  await staff("PUT", "articles/hours", { title: "营业时间", body: "我们每天上午九点到下午六点营业。" });
  await staff("POST", "answers", { questions: ["Can I pay by cheque?"], text: "Yes, at the desk." });
  await staff("POST", "channels", { type: "webhook", target: `${services}/hook`, name: "Front desk" });
  const mail = { host: "mail.invalid", port: 465, security: "tls", username: "desk@example.com", password: "mail-key" };
  await staff("PUT", "mail-server", mail);
  await staff("POST", "invitations", { email: "bo@example.com", role: "owner" });
  const { token: apiToken } = await staff<{ token: string }>("POST", "tokens", { name: "Reports" });
  // A preview keeps its upload.
  for (const preview of ["false", "true"]) {
    const form = new FormData();
    form.set("file", new Blob(["# Whitening\n\nWhitening takes one hour and costs 900 yuan."]), "whitening.md");
    form.set("preview", preview);
    const { id } = await staff<Made>("POST", "imports", form);
    await until(async () => (await staff<{ status: string }>("GET", `imports/${id}`)).status === "done");
  }

  const { token } = await succeed<{ token: string }>(app.call, "POST", "/api/visitors", { body: {}, token: null });
  const visitor = <Body>(method: string, route: string, body: unknown): Promise<Body> =>
    succeed(app.call, method, `/api/${route}`, { body, token });
  let conversationId = "";
  async function say(message: string): Promise<Reply> {
    const body = { message, conversationId: conversationId || undefined, timeZone: "Asia/Shanghai" };
    const response = await visitor<ChatResponse>("POST", "chat", body);
    conversationId = response.conversationId;
    return response.reply!;
  }

  const answer = await say("Is parking free?");
  await visitor("PUT", `messages/${answer.id}/feedback`, { feedback: "down" });
  await say("Do you sell bicycles?");
  await staff("DELETE", `gaps/${(await staff<Listed>("GET", "gaps")).items[0]!.id}`);
  await staff("POST", "checks", { question: "Is parking free?", slug: "parking" });
  const { draft } = await say(`Please call me tomorrow at 3pm on ${CONTACT} about whitening`);
  await say(`confirm ${draft!.code}`);
  const request = { contact: CONTACT, name: "张三" };
  const { booking } = await visitor<{ booking: Made }>("POST", "bookings", { ...request, topic: AWKWARD });
  await visitor("POST", "leads", { ...request, message: AWKWARD, conversationId });
  await staff("POST", `bookings/${booking.id}/follow-ups`, { text: "Rang, no answer. 未接" });

  await staff("PUT", "model", {
    provider: "openai-compatible",
    name: "stand-in",
    baseUrl: `${services}/v1`,
    apiKey: "model-key",
  });
  const handoff = await say("How long does whitening take?");
  await staff("POST", `conversations/${conversationId}/messages`, { text: "About an hour. 大约一小时。" });
  await signInAndOut(app);
  await until(async () => (await staff<Listed>("GET", "deliveries?status=delivered")).items.length === 4);

  // Only what does not change with the time of asking.
  const routes = [
    ...[`timeline?contact=${encodeURIComponent(CONTACT)}`, "people", "conversations", `bookings/${booking.id}`],
    ...[`messages/${answer.id}/trace`, `messages/${handoff.id}/trace`, `conversations/${conversationId}/messages`],
    ...["bookings", "leads", "articles/parking", "articles/hours", "imports", "sources", "settings"],
    ...["channels", "deliveries", "mail-server"],
  ];
  const responses: Expected["responses"] = {};
  for (const route of routes) responses[`/api/admin/${route}`] = await staff("GET", route);
  return { account: ADMIN, apiToken, visitor: { token, conversationId }, responses };
}

async function signInAndOut({ url }: Instance): Promise<void> {
  const cookiesOf = ({ headers }: Response): string[] => headers.getSetCookie().map((line) => line.split(";")[0]!);
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const body = JSON.stringify({ ...((await csrf.json()) as object), ...ADMIN });
  let cookies = cookiesOf(csrf);
  for (const route of ["callback/credentials", "signout"]) {
    const headers = { "content-type": "application/json", cookie: cookies.join("; ") };
    const response = await fetch(`${url}/api/auth/${route}`, { method: "POST", headers, body, redirect: "manual" });
    cookies = [...cookies, ...cookiesOf(response)];
  }
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; !(await isDone()); tries++) {
    if (tries === 120) throw new Error(`Waited a minute for ${isDone}`);
    await setTimeout(500);
  }
}
