import { expect, test } from "vitest";
import { z } from "zod";
import { presence } from "@/lib/contracts/presence";
import { db } from "@/lib/db/database";
import { queryRow } from "@/lib/db/query-rows";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { minutesAgo } from "@/tests/support/history";
import { PRESENCE } from "./presence";

useDatabase();

async function openChat() {
  const visitor = await newVisitor();
  await visitor.say("hello");
  const id = visitor.conversationId!;
  return {
    id,
    visitor,
    poll: (query = "") => visitor.call("GET", `/api/conversations/${id}/messages?${query}`),
    report: (body: object) => visitor.call("PUT", `/api/conversations/${id}/presence`, body),
    reply: async () => (await admin("POST", `/api/admin/conversations/${id}/messages`, { text: "Hi" })).body.id,
    presence: async () =>
      (
        await queryRow(
          db(),
          z.object({ presence }),
        )`SELECT ${PRESENCE} AS presence FROM "Conversation" c WHERE id = ${id}`
      ).presence,
    row: () => db().conversation.findUniqueOrThrow({ where: { id } }),
  };
}

const seenAt = async (id: string) => (await db().message.findUniqueOrThrow({ where: { id } })).seenAt;

test("a reply is seen when its own visitor says so, and not when it is fetched", async () => {
  const [chat, other] = [await openChat(), await openChat()];
  const [first, second] = [await chat.reply(), await chat.reply()];
  await chat.poll("watching=true");
  await other.report({ presence: "here", seen: [first] });
  const asStranger = await other.visitor.call("PUT", `/api/conversations/${chat.id}/presence`, { presence: "left" });
  expect([asStranger.status, await seenAt(first)]).toEqual([404, null]);

  expect((await chat.report({ presence: "here", seen: [first] })).status).toBe(204);
  const at = await seenAt(first);
  await chat.report({ presence: "here", seen: [first] });
  expect([at, await seenAt(first), await seenAt(second)]).toEqual([expect.any(Date), at, null]);
});

test("only an open chat's polls keep a visitor here, and most of them write nothing", async () => {
  const chat = await openChat();
  await chat.poll();
  expect(await chat.presence()).toBe("away");
  await chat.poll("watching=true");
  const { presentAt } = await chat.row();
  await chat.poll("watching=true");
  expect([await chat.presence(), (await chat.row()).presentAt]).toEqual(["here", presentAt]);

  await db().conversation.update({ where: { id: chat.id }, data: { presentAt: minutesAgo(1) } });
  expect(await chat.presence()).toBe("away");
  await chat.poll("watching=true");
  expect(await chat.presence()).toBe("here");
});

test.each(["away", "left"])("a late poll does not undo %s, and a return does", async (gone) => {
  const chat = await openChat();
  await chat.report({ presence: gone });
  await chat.poll("watching=true");
  await chat.report({ presence: "away" });
  expect(await chat.presence()).toBe(gone);
  await chat.report({ presence: "here" });
  expect(await chat.presence()).toBe("here");
});

test("a browser that starts another conversation has left, unless it writes in the first again", async () => {
  const chat = await openChat();
  await chat.visitor.call("POST", "/api/chat", { message: "hello" });
  await chat.reply();
  expect(await chat.presence()).toBe("left");
  await chat.visitor.call("POST", "/api/chat", { message: "hello", conversationId: chat.id });
  expect(await chat.presence()).toBe("away");
});
