import { expect, onTestFinished, test } from "vitest";
import { admin, call, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { startReceiver } from "@/tests/support/receivers";

useDatabase();

const done = async () => (await admin("GET", "/api/admin/checklist")).body.done;

test("the widget's step is ticked once an allowed site has opened it", async () => {
  const open = (origin: string) => call("GET", "/api/widget", { headers: { origin } });
  await admin("PATCH", "/api/admin/settings", { allowedOrigins: ["example.com"] });
  await open("http://localhost:3000");
  await open("https://example.org");
  expect((await done()).snippet).toBe(false);
  await open("https://example.com");
  expect((await done()).snippet).toBe(true);
});

test("the notification's step is ticked once a message has gone out", async () => {
  withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] });
  async function addAndTest(channel: object) {
    const { id } = (await admin("POST", "/api/admin/channels", channel)).body;
    return (await admin("POST", `/api/admin/channels/${id}/test`)).body.delivered;
  }
  expect(await addAndTest({ type: "email", target: "desk@example.com" })).toBe(false);
  expect((await done()).notification).toBe(false);
  const receiver = await startReceiver("slack");
  onTestFinished(receiver.close);
  expect(await addAndTest({ type: "slack", target: receiver.url })).toBe(true);
  expect((await done()).notification).toBe(true);
});

test("a model that was only filled in is not ticked", async () => {
  withEnvironment({ MODEL_NAME: "untried", MODEL_BASE_URL: "http://127.0.0.1:9/v1" });
  expect((await done()).model).toBe(false);
});
