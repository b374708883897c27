import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { seedSampleSite } from "@/lib/articles/seed-sample-site";
import { ERRORS } from "@/lib/contracts/error-codes";
import { call, newVisitor, ROUTES } from "./support/api";
import { useDatabase } from "./support/database";

useDatabase({ emptyEachTest: false });
beforeAll(seedSampleSite);

const oddText = fc.oneof(
  fc.constantFrom(
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "x\udc00y",
    "__proto__",
    "'; --",
    "%",
    "\\",
    "9".repeat(400),
    "🙂".repeat(3_000),
  ),
  fc.constantFrom(
    "0000-01-01T00:00:00Z",
    "9999-12-31T23:59:59-23:59",
    "2031-02-30T10:00:00Z",
    "wechat:",
    "+",
    "confirm 0000",
  ),
  fc.string({ unit: "binary", maxLength: 40 }),
);
const oddValue = fc.oneof({ arbitrary: oddText, weight: 4 }, fc.jsonValue({ maxDepth: 3 }));

const visitorRoutes = ROUTES.filter(({ path }) => !/^\/api\/(admin|auth)\//.test(path));

test.each(visitorRoutes)("$path never fails on what it is sent", async ({ path, load }) => {
  const visitor = await newVisitor();
  const { draft, id: replyId } = await visitor.say("Please call me on +44 20 7946 0958 any time about a logo");
  const realId = path.includes("drafts")
    ? draft.id
    : path.startsWith("/api/messages")
      ? replyId
      : visitor.conversationId;
  const good: Record<string, unknown> = {
    message: "Do you design logos?",
    contact: "a@example.com",
    topic: "A logo",
    feedback: "up",
  };

  for (const [method, { spec }] of Object.entries(await load()).filter(([, handler]) => handler.spec)) {
    const fields = (schema?: z.ZodType) =>
      Object.keys((schema && z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }).properties) ?? {});
    const someOf = (names: string[], value: fc.Arbitrary<unknown>) =>
      fc.dictionary(fc.constantFrom("unknown", ...names, ...names), value, { maxKeys: 2 });
    const valid = Object.fromEntries(Object.entries(good).filter(([name]) => fields(spec.body).includes(name)));
    const body = fc.oneof(
      {
        arbitrary: someOf(fields(spec.body), oddValue).map((changes) => JSON.stringify({ ...valid, ...changes })),
        weight: 6,
      },
      fc.json(),
      oddText,
      fc.constant(`{"message":${"[".repeat(50_000)}${"]".repeat(50_000)}}`),
    );
    const id = fc.oneof(
      fc.constant(realId),
      oddText.map((text) => `x${text.toWellFormed()}`),
    );

    await fc.assert(
      fc.asyncProperty(body, someOf(fields(spec.query), oddText), id, async (body, query, id) => {
        const address = `${path.replace(/\[\w+\]/, () => encodeURIComponent(id))}?${new URLSearchParams(query as any)}`;
        const response = await call(method, address, {
          token: visitor.token,
          body: method === "GET" ? undefined : body,
        });
        expect(response.status).toBeLessThan(500);
        if (response.status >= 400)
          expect(ERRORS[response.body.error.code as keyof typeof ERRORS].status).toBe(response.status);
      }),
      { seed: 20, numRuns: spec.body ? 120 : 30 },
    );
  }
});
