import type { BookingReceipt } from "@/lib/contracts/bookings";
import type { ChatResponse } from "@/lib/contracts/chat";
import type { Lead, LeadReceipt } from "@/lib/contracts/leads";
import type { Page } from "@/lib/contracts/list";
import type { Script } from "./script";
import type { Stage, Visitor } from "./stage";

const DAYS = 29;
const CHATS_FROM_THURSDAY = [4, 3, 1, 2, 5, 4, 6];

/** A month at a small studio. Returns the moment at which it ends. */
export async function makeHistory(stage: Stage, script: Script): Promise<Date> {
  let visits = 0;
  for (let day = -DAYS; day < -1; day++) {
    const chats = CHATS_FROM_THURSDAY.at(day % 7)! + (day % 3 === 0 ? 1 : 0);
    for (let hour = 9; hour < 9 + chats; hour++) await visit(stage, script, day, hour, visits++);
  }
  await regularsStory(stage, script);
  await thisAfternoon(stage, script);
  return stage.at(0, "15:40");
}

async function visit(stage: Stage, script: Script, day: number, hour: number, count: number): Promise<void> {
  await stage.at(day, `${hour}:${(count * 7) % 20}`);
  const visitor = await stage.newVisitor();
  const { reply, conversationId } = await visitor.say(pick(script.written, count));
  if (count % 3 === 0) {
    const feedback = count % 8 === 7 ? "down" : "up";
    await stage.call("PUT", `/api/messages/${reply?.id}/feedback`, { feedback }, visitor.token);
  }
  if (count % 5 === 1) await visitor.say(pick(script.unwritten, count));
  if (count % 4 !== 2) return;

  const caller = pick(script.callers, count);
  const request = { ...caller, topic: pick(script.topics, count) };
  const { booking } =
    count % 12 === 6
      ? await stage.call<BookingReceipt>("POST", "/api/bookings", request, null)
      : await bookInChat(stage, visitor, script.forStaff[0]!, caller.contact, caller.name);
  await stage.at(day, `${hour}:${25 + (count % 30)}`);
  await stage.call("DELETE", `/api/admin/conversations/${conversationId}/waiting`);
  const open = await stage.call<Page<Lead>>("GET", "/api/admin/leads?status=open");
  for (const { id } of open.items) await stage.call("PATCH", `/api/admin/leads/${id}`, { handled: true });
  if (count % 20 === 10) await stage.call("PATCH", `/api/admin/bookings/${booking.id}`, { status: "closed" });
  else await stage.call("POST", `/api/admin/bookings/${booking.id}/follow-ups`, { text: script.followUp });
}

async function regularsStory(stage: Stage, { regular }: Script): Promise<void> {
  const { name, contact } = regular;
  await stage.at(-1, "16:12");
  const visitor = await stage.newVisitor();
  const { conversationId } = await visitor.say(regular.question);
  await stage.at(-1, "16:14");
  const { booking } = await bookInChat(stage, visitor, regular.request, regular.details, name);
  await stage.at(0, "10:05");
  await stage.call("POST", `/api/admin/bookings/${booking.id}/follow-ups`, { text: regular.followUp });
  await stage.call("DELETE", `/api/admin/conversations/${conversationId}/waiting`);
  await stage.at(0, "13:20");
  await stage.call<LeadReceipt>("POST", "/api/leads", { name, contact, message: regular.message }, null);
}

async function thisAfternoon(stage: Stage, script: Script): Promise<void> {
  async function chat(time: string, ...messages: string[]): Promise<string> {
    await stage.at(0, time);
    const visitor = await stage.newVisitor();
    let last: ChatResponse | undefined;
    for (const message of messages) last = await visitor.say(message);
    return last!.conversationId;
  }
  await chat("13:48", script.written[4]!);
  await chat("14:05", script.unwritten[1]!);
  await stage.call("POST", "/api/bookings", { ...script.callers[0], topic: script.topics[2] }, null);
  await chat("14:31", script.written[1]!, script.forStaff[2]!);
  await chat("15:02", script.written[3]!);
  const takenOver = await chat("15:21", script.written[5]!, script.forStaff[1]!);
  await stage.at(0, "15:24");
  await stage.call("POST", `/api/admin/conversations/${takenOver}/messages`, { text: script.staffReply });
  await chat("15:33", script.written[2]!, script.forStaff[1]!);
}

async function bookInChat(
  stage: Stage,
  visitor: Visitor,
  request: string,
  details: string,
  name: string,
): Promise<BookingReceipt> {
  await visitor.say(request);
  let { reply } = await visitor.say(details);
  if (reply?.asking === "time") ({ reply } = await visitor.say(reply.choices![0]!.message));
  if (!reply?.draft) throw new Error(`"${details}" made no card: ${reply?.text}`);
  const { id, contact, topic, startsAt, endsAt, timeZone } = reply.draft;
  const card = { draftId: id, name, contact, topic, startsAt, endsAt, timeZone };
  return stage.call("POST", "/api/bookings", card, visitor.token);
}

function pick<Item>(items: Item[], count: number): Item {
  return items[count % items.length]!;
}
