import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { answer, type Behaviour, type ModelReply, startModelServer, wellBehaved } from "@/tests/support/model-server";
import { traceOf, useModelSite } from "@/tests/support/model-site";

useDatabase();
const model = useModelSite();

const KEY = "secret-key-0123456789";
const WORDED = "You can park behind the building.";

const worded: Behaviour = ({ cite }) => answer([WORDED, cite("behind")]);
const ask = async () => (await newVisitor()).say("Is there parking?");
const status = async () => (await admin("GET", "/api/admin/model")).body;

describe("wire formats", () => {
  test.each([
    ["openai-compatible", "/v1/chat/completions", { authorization: `Bearer ${KEY}` }, "required"],
    ["openai", "/v1/chat/completions", { authorization: `Bearer ${KEY}` }, "required"],
    ["anthropic", "/v1/messages", { "x-api-key": KEY }, { type: "any" }],
  ] as const)("%s", async (provider, path, headers, toolChoice) => {
    withEnvironment({ MODEL_PROVIDER: provider, MODEL_API_KEY: KEY });
    model.behave(worded);
    const reply = await ask();
    expect(reply.text).toBe(WORDED);
    expect(model.calls).toMatchObject([{ path, headers, body: { tool_choice: toolChoice } }]);
    expect((await traceOf(reply)).tokens).toBe(940);
  });

  test("Anthropic is asked to cache the opening", async () => {
    withEnvironment({ MODEL_PROVIDER: "anthropic" });
    await ask();
    expect(model.calls).toMatchObject([{ body: { system: [{ cache_control: { type: "ephemeral" } }] } }]);
  });

  test.each<[string, number, (body: any) => unknown]>([
    ["a forced tool_choice", 400, (body) => body.tool_choice === "required"],
    ["tools", 400, (body) => body.tools],
    ["tools, with a 500", 500, (body) => body.tools],
    ["tools and a JSON schema", 422, (body) => body.tools || body.response_format?.type === "json_schema"],
    ["tools and JSON mode", 400, (body) => body.tools || body.response_format],
    ["a system message", 400, (body) => body.messages[0].role === "system"],
    ["non-streaming calls", 400, (body) => !body.stream],
  ])(
    "a provider that refuses %s still gives checked replies, and is not asked that way again",
    async (what, code, refuses) => {
      const behaviour: Behaviour = (call, index) =>
        refuses(call.body) ? { status: code, error: `Unsupported: ${what}` } : worded(call, index);
      for (const isFirst of [true, false]) {
        model.behave(behaviour);
        expect((await ask()).text).toBe(WORDED);
        expect(model.calls.length > 1).toBe(isFirst);
      }
    },
  );

  test("a server that takes tools and ignores them is held to a schema", async () => {
    const behaviour: Behaviour = (call, index) =>
      call.body.response_format ? worded(call, index) : { text: "Probably!" };
    for (const calls of [2, 1]) {
      model.behave(behaviour);
      expect((await ask()).text).toBe(WORDED);
      expect(model.calls).toHaveLength(calls);
    }
  });

  test("a model that ignores its tools and writes to the limit is held to a schema from the next turn", async () => {
    model.behave((call, index) =>
      call.body.response_format ? worded(call, index) : { text: "Parking, parking, parking", isCutOff: true },
    );
    expect((await traceOf(await ask())).reader).toBe("built-in");
    expect((await ask()).text).toBe(WORDED);
    expect(model.calls).toHaveLength(2);
  });

  test("a provider that wants its reasoning sent back is never sent a message that lacks it", async () => {
    model.behave(async (call, index) => {
      if (call.body.messages.some((message: any) => message.role === "assistant" && !message.reasoning_content)) {
        return { status: 400, error: "The reasoning_content in the thinking mode must be passed back to the API." };
      }
      const choice = index % 2 === 0 ? { tool: "search", input: { query: "car park" } } : await worded(call, index);
      return { ...(choice as object), reasoning: "Private thoughts" };
    });
    const visitor = await newVisitor();
    for (let turn = 0; turn < 2; turn++) {
      const reply = await visitor.say("Is there parking?");
      expect(reply.text).toBe(WORDED);
      expect(JSON.stringify(await traceOf(reply))).not.toContain("Private thoughts");
    }
    expect(model.calls).toHaveLength(4);
  });
});

describe("a provider that fails", () => {
  test.each<[string, number, ModelReply]>([
    ["server-error", 2, { status: 500, error: "Internal error" }],
    ["key-refused", 1, { status: 401, error: `Incorrect API key provided: ${KEY}` }],
    ["no-credit", 1, { status: 429, error: "insufficient_quota" }],
    ["rate-limited", 1, { status: 429, error: "Slow down", headers: { "retry-after": "60" } }],
    ["not-found", 1, { status: 404, error: "No such model" }],
    ["context-overflow", 1, { status: 400, error: "the request exceeds the available context size" }],
    ["request-refused", 5, { status: 400, error: "No" }],
    ["unreadable", 1, { status: 200, error: "Not a completion" }],
    ["empty-reply", 1, { text: "<think>Hmm" }],
    ["cut-off", 1, { text: "Parking is available [1]", isCutOff: true }],
  ])("%s: the built-in reader answers, and the console says why until a call works", async (cause, calls, failure) => {
    withEnvironment({ MODEL_API_KEY: KEY });
    model.behave(() => failure);
    const reply = await ask();
    expect(reply).toMatchObject({ kind: "answer", text: "Parking is available behind the building." });
    expect(model.calls).toHaveLength(calls);
    const [trace, failing] = [await traceOf(reply), await status()];
    expect(trace.reader).toBe("built-in");
    expect(trace.steps).toContainEqual(expect.objectContaining({ type: "fallback", cause }));
    expect(failing.problem).toMatchObject({ cause });
    expect(JSON.stringify([trace, failing])).not.toContain(KEY);

    model.behave(worded);
    await ask();
    expect((await status()).problem).toBeNull();
  });

  test("Anthropic's own words are shown", async () => {
    withEnvironment({ MODEL_PROVIDER: "anthropic" });
    model.behave(() => ({ status: 400, error: "Your credit balance is too low" }));
    await ask();
    expect((await status()).problem).toMatchObject({
      cause: "no-credit",
      detail: "HTTP 400: Your credit balance is too low",
    });
  });

  test("one that is not there", async () => {
    const gone = await startModelServer();
    gone.close();
    withEnvironment({ MODEL_BASE_URL: gone.url });
    expect((await ask()).kind).toBe("answer");
    expect(await status()).toMatchObject({ problem: { cause: "unreachable" }, tokensToday: 0 });
  });

  test.each(["close", "reset"] as const)("a connection that ends in a %s is made once more", async (end) => {
    model.behave((call, index) => (index === 0 ? end : worded(call, index)));
    expect((await ask()).text).toBe(WORDED);

    model.behave(() => end);
    expect((await ask()).text).not.toBe(WORDED);
    expect(model.calls).toHaveLength(2);
    expect(await status()).toMatchObject({ problem: { cause: "unreachable" } });
  });

  test("a short Retry-After is waited out", async () => {
    const times: number[] = [];
    model.behave((call, index) => {
      times.push(performance.now());
      return index === 0 ? { status: 429, error: "Slow down", headers: { "retry-after": "1.2" } } : worded(call, index);
    });
    expect((await ask()).text).toBe(WORDED);
    expect(times[1]! - times[0]!).toBeGreaterThan(1_150);
  });
});

describe("set in the console", () => {
  beforeEach(() => withEnvironment({ MODEL_NAME: undefined, MODEL_BASE_URL: undefined }));
  const chosen = (baseUrl = model.url) => ({ provider: "openai-compatible", name: "console-model", baseUrl });
  const save = (body: object) => admin("PUT", "/api/admin/model", body);

  async function otherServer() {
    const other = await startModelServer(wellBehaved);
    onTestFinished(other.close);
    return other;
  }

  test("the key is sealed, used, kept when left out, and never sent back", async () => {
    const saved = await save({ ...chosen(`${model.url}/chat/completions/`), apiKey: ` ${KEY}\n` });
    expect(saved.body).toMatchObject({ source: "console", baseUrl: model.url, hasKey: true });
    await save({ ...chosen(), name: "renamed" });
    await ask();
    expect(model.calls).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` }, body: { model: "renamed" } }]);
    const settings = await admin("GET", "/api/admin/settings");
    expect(JSON.stringify([saved.body, settings.body, await db().setting.findMany()])).not.toContain(KEY);
    expect((await save({ ...chosen(), apiKey: "" })).body.hasKey).toBe(false);
  });

  test("no key follows a changed address or a redirect", async () => {
    const other = await otherServer();
    withEnvironment({ MODEL_API_KEY: "environment-key" });
    await save({ ...chosen(), apiKey: KEY });
    model.behave(() => ({ status: 307, error: "", headers: { location: `${other.url}/chat/completions` } }));
    await ask();
    expect(other.calls).toEqual([]);

    await admin("POST", "/api/admin/model/test", chosen(other.url));
    await admin("PATCH", "/api/admin/settings", { model: { baseUrl: other.url } });
    await ask();
    expect((await save(chosen(other.url))).body.hasKey).toBe(false);
    await ask();
    expect(other.calls.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined, undefined]);
  });

  test("the environment wins", async () => {
    const other = await otherServer();
    await save({ ...chosen(), apiKey: KEY });
    withEnvironment(other.environment);
    await ask();
    expect([model.calls.length, other.calls.length]).toEqual([0, 1]);
    expect(await status()).toMatchObject({ source: "environment", name: "test-model", hasKey: false });
  });

  test("the connection test tries what is typed, and saves nothing", async () => {
    model.behave(({ headers }) =>
      headers.authorization === `Bearer ${KEY}` ? { tool: "ready" } : { status: 401, error: "Bad key" },
    );
    const tried = async (apiKey: string) =>
      (await admin("POST", "/api/admin/model/test", { ...chosen(), apiKey })).body;
    expect(await tried(KEY)).toMatchObject({ ok: true, dialect: "forced-tools" });
    expect(await tried("wrong")).toEqual({ ok: false, cause: "key-refused", detail: "HTTP 401: Bad key" });
    expect(await status()).toMatchObject({ source: "none", hasKey: false });
  });

  test.each<[string, Behaviour, object]>([
    ["only prose", () => ({ text: "I am ready!" }), { ok: false, cause: "ignores-tools" }],
    [
      "JSON of its own making",
      ({ body }) => ({ text: body.response_format ? '{"reply":"Hello"}' : "Hello" }),
      { ok: false, cause: "ignores-tools" },
    ],
    [
      "prose unless held to a schema",
      ({ body }) => (body.response_format ? { tool: "ready", input: { ready: true } } : { text: "I am ready!" }),
      { ok: true, dialect: "json-schema" },
    ],
  ])("the connection test judges a model that ignores tools and writes %s", async (_what, behaviour, result) => {
    model.behave(behaviour);
    expect((await admin("POST", "/api/admin/model/test", chosen())).body).toMatchObject(result);
  });

  test("the warning of a failure outlasts a save that changes nothing", async () => {
    model.behave(() => ({ status: 401, error: "Bad key" }));
    for (const change of [{ name: "another" }, { apiKey: "another" }, { apiKey: "" }]) {
      await save({ ...chosen(), apiKey: KEY });
      await ask();
      for (const same of [chosen(), chosen(`${model.url}/`), { ...chosen(), apiKey: KEY }])
        expect((await save(same)).body.problem).toMatchObject({ cause: "key-refused" });
      expect((await save({ ...chosen(), ...change })).body.problem).toBeNull();
    }
  });

  test("bad input names its field, and an owner may look but not change", async () => {
    for (const [field, value] of [
      ["baseUrl", ""],
      ["baseUrl", "ftp://127.0.0.1"],
      ["baseUrl", "http://ann:pw@127.0.0.1"],
      ["apiKey", "密钥"],
    ]) {
      const { status: code, body } = await save({ ...chosen(), [field!]: value });
      expect([code, Object.keys(body.error.fields)]).toEqual([422, [field]]);
    }
    const owner = await signedIn("owner");
    expect((await owner.call("GET", "/api/admin/model")).status).toBe(200);
    expect((await owner.call("PUT", "/api/admin/model", chosen())).status).toBe(403);
    expect((await owner.call("POST", "/api/admin/model/test", chosen())).status).toBe(403);
  });
});
