import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveStoredReplies } from "./stored-replies";

test("a request is written out once, and its stored reply is given on another day", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "replies-"));
  const stored = await serveStoredReplies(folder);
  onTestFinished(() => {
    stored.close();
    rmSync(folder, { recursive: true });
  });
  const ask = (content: string) =>
    fetch(`${stored.variables.MODEL_BASE_URL}/chat/completions`, {
      method: "POST",
      body: JSON.stringify({ messages: [{ role: "user", content }] }),
    });

  stored.beginCase("site");
  expect((await ask("Today: Monday\nIs there parking?")).status).toBe(401);
  await ask("A call that only follows from the refusal");
  const request = stored.lacking()!;
  expect(readdirSync(path.join(folder, "site"))).toEqual([path.basename(request)]);
  expect(readFileSync(request, "utf8")).toContain("Is there parking?");

  writeFileSync(request.replace("request.txt", "reply.json"), '{"tool":"stop","arguments":{"query":"car"}}');
  stored.beginCase("site");
  const { choices } = await (await ask("Today: Friday\nIs there parking?")).json();
  expect(choices[0].message.tool_calls[0].function).toEqual({ name: "stop", arguments: '{"query":"car"}' });
  expect(stored.lacking()).toBeUndefined();
  expect((await ask("Today: Friday\nIs there a lift?")).status).toBe(401);
});
