import type { ChatResponse, Reply } from "@/lib/contracts/chat";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import type { Page } from "@/lib/contracts/list";
import type { Trace } from "@/lib/contracts/trace";
import { succeed } from "@/scripts/instance/succeed";
import type { Call } from "../instance/start-instance";
import { gradeReply } from "./grade-reply";
import type { Scenario, Site, Written } from "./scenario";
import { SCENARIO_SETS } from "./scenario-sets";

export type Result = { site: string; name: string; faults: string[] };

/** Holds every scenario, one site after another. The instance must have no articles of its own. */
export async function runScenarios(call: Call, onResult?: (result: Result) => void): Promise<Result[]> {
  const results: Result[] = [];
  for (const { site, scenarios } of SCENARIO_SETS) {
    await loadSite(call, site);
    for (const scenario of scenarios) {
      const result = { site: site.name, name: scenario.name, faults: await runScenario(call, site, scenario) };
      results.push(result);
      onResult?.(result);
    }
    await unloadSite(call, site);
  }
  return results;
}

export function reportScenarios(results: Result[]): string {
  const failed = results.filter(({ faults }) => faults.length > 0);
  const lines = failed.map(({ site, name, faults }) => `${site}: ${name}\n  ${faults.join("\n  ")}`);
  return [...lines, `${results.length - failed.length} of ${results.length} scenarios passed`].join("\n");
}

export async function loadSite(call: Call, { settings, articles }: Site): Promise<void> {
  await succeed(call, "PATCH", "/api/admin/settings", { body: settings });
  for (const { slug, ...body } of articles) await succeed(call, "PUT", `/api/admin/articles/${slug}`, { body });
}

export async function unloadSite(call: Call, { articles }: Site): Promise<void> {
  for (const { slug } of articles) await succeed(call, "DELETE", `/api/admin/articles/${slug}`);
}

/** What is wrong with the conversation. It stops at the first wrong reply, since the rest would follow from it. */
export async function runScenario(
  call: Call,
  site: Site,
  scenario: Scenario,
  { acceptsKnownMisses = false } = {},
): Promise<string[]> {
  await succeed(call, "PATCH", "/api/admin/settings", { body: { bookingEnabled: !scenario.bookingOff } });
  const { token } = await succeed<{ token: string }>(call, "POST", "/api/visitors", { body: {}, token: null });
  const startedAt = new Date();
  const replies: Reply[] = [];
  const written = { ...scenario.written };
  let conversationId: string | undefined;
  for (const [template, expected, knownMiss] of scenario.steps) {
    const body = { message: fillIn(template, replies), conversationId, timeZone: site.settings.timeZone };
    const response = await succeed<ChatResponse>(call, "POST", "/api/chat", { body, token });
    const { reply } = response;
    if (!reply) return [`"${body.message}": no reply`];
    const trace = await succeed<Trace>(call, "GET", `/api/admin/messages/${reply.id}/trace`);
    const faults = gradeReply(reply, trace, expected, startedAt);
    const isKnownMiss = acceptsKnownMisses && knownMiss && gradeReply(reply, trace, knownMiss, startedAt).length === 0;
    if (faults.length > 0 && !isKnownMiss)
      return [`"${body.message}": ${faults.join("; ")}`, `reply: ${JSON.stringify(reply.text)}`];
    if (isKnownMiss && expected.kind === "handoff") written.handoffs!--;
    conversationId = response.conversationId;
    replies.push(reply);
  }
  return gradeWritten(call, conversationId ?? "", written);
}

function fillIn(template: string, replies: Reply[]): string {
  const code = replies.findLast(({ draft }) => draft)?.draft?.code ?? "";
  const placeOf = (wanted: string): number =>
    (replies.at(-1)?.links?.findIndex(({ slug }) => slug === wanted) ?? -1) + 1;
  return template.replace("{code}", code).replace(/\{n:([\w-]+)\}/, (_, slug: string) => String(placeOf(slug)));
}

async function gradeWritten(call: Call, id: string, expected: Written): Promise<string[]> {
  const conversation = await succeed<ConversationDetail>(call, "GET", `/api/admin/conversations/${id}`);
  const drafts = await succeed<Page<{ conversationId: string }>>(call, "GET", "/api/admin/drafts");
  const written: Required<Written> = {
    drafts: drafts.items.filter(({ conversationId }) => conversationId === id).length,
    bookings: conversation.bookings.length,
    leads: conversation.leads.length,
    handoffs: conversation.handoffReasons.length,
  };
  return Object.entries(written).flatMap(([rows, count]) => {
    const wanted = expected[rows as keyof Written] ?? 0;
    return count === wanted ? [] : [`${count} ${rows} stored, not ${wanted}`];
  });
}
