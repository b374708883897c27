import { describe, expect, test } from "vitest";
import { admin, newVisitor, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { answer, type ModelCall, type ModelReply } from "@/tests/support/model-server";
import * as services from "@/tests/support/model-services";
import { publish, stepsOf, useModelSite } from "@/tests/support/model-site";
import { goThrough, resolveToLoopback, under } from "@/tests/support/proxy";
import { serviceAt } from "./services";

useDatabase();
const model = useModelSite();

const KEY = "secret-key-0123456789";
const WORDED = "You can park behind the building.";

const worded = ({ cite }: ModelCall) => answer([WORDED, cite("behind")]);
const ask = async () => (await newVisitor()).say("Is there parking?");
const problem = async () => (await admin("GET", "/api/admin/model")).body.problem;
const FORM = { provider: "openai-compatible", name: "any" };

/** The test's own server, under a service's name. */
function standIn(host: string, rules: (call: ModelCall) => ModelReply | undefined, path = "/v1") {
  goThrough(undefined);
  resolveToLoopback(host);
  withEnvironment({ MODEL_BASE_URL: under(host, model.url).replace("/v1", path), MODEL_API_KEY: KEY });
  model.behave((call) => rules(call) ?? worded(call));
}

/** The one request that a turn makes once the service is known. */
async function settledCall(): Promise<ModelCall> {
  expect((await ask()).text).toBe(WORDED);
  model.calls.length = 0;
  expect((await ask()).text).toBe(WORDED);
  expect(model.calls).toHaveLength(1);
  return model.calls[0]!;
}

describe("OpenAI", () => {
  test.each([
    ["openai", "gpt-6-luna", { effort: "low" }],
    ["openai-compatible", "gpt-6.1-sol", { effort: "low" }],
    ["openai", "gpt-4.1-mini", undefined],
  ] as const)(
    "as %s, %s is asked through the Responses API, which stores nothing",
    async (provider, name, reasoning) => {
      standIn("api.openai.com", services.reasoningModel());
      withEnvironment({ MODEL_PROVIDER: provider, MODEL_NAME: name });
      expect((await ask()).text).toBe(WORDED);
      const body = { store: false, tool_choice: "required" };
      expect(model.calls).toMatchObject([{ path: "/v1/responses", headers: { authorization: `Bearer ${KEY}` }, body }]);
      expect(model.calls[0]!.body.reasoning).toEqual(reasoning);
      expect(model.calls[0]!.body.tools[0]).toMatchObject({ strict: false, parameters: { required: ["sentences"] } });
    },
  );

  test("behind a gateway, a reasoning model keeps its tools", async () => {
    standIn("gateway.example", services.reasoningModel());
    withEnvironment({ MODEL_PROVIDER: "openai" });
    expect((await settledCall()).body).toMatchObject({ tool_choice: "required", reasoning_effort: "none" });
  });

  test("there, one that cannot stop reasoning is held to a schema", async () => {
    standIn("gateway.example", services.reasoningModel(["low", "medium"]));
    expect((await settledCall()).body.response_format.type).toBe("json_schema");
  });
});

describe("Azure", () => {
  const PATH = "/openai/deployments/desk/chat/completions?api-version=2025-04-01-preview";

  test("a reasoning deployment gets its version, its key and a limit that it knows", async () => {
    standIn("firm.openai.azure.com", services.azureDeployment(KEY), PATH);
    const { path, body } = await settledCall();
    expect([path, body.tool_choice, body.max_completion_tokens]).toEqual([PATH, "required", 2_000]);
  });

  test("the console takes the pasted address, and keeps the key when only the version changes", async () => {
    standIn("firm.openai.azure.com", services.azureDeployment(KEY));
    withEnvironment({ MODEL_NAME: undefined, MODEL_BASE_URL: undefined, MODEL_API_KEY: undefined });
    const baseUrl = under("firm.openai.azure.com", model.url).replace("/v1", PATH);
    const save = (more: object) => admin("PUT", "/api/admin/model", { ...FORM, ...more });
    await save({ baseUrl, apiKey: KEY });
    await save({ baseUrl: baseUrl.replace("2025", "2026") });
    expect((await settledCall()).path).toBe(PATH.replace("2025", "2026"));
    expect((await save({ baseUrl: `${baseUrl}&api-key=${KEY}` })).status).toBe(422);
  });
});

describe("DashScope", () => {
  test.each([
    "dashscope.aliyuncs.com",
    "dashscope-intl.aliyuncs.com",
    "cn-hongkong.dashscope.aliyuncs.com",
    "ws-1a2b.cn-beijing.maas.aliyuncs.com",
  ])("%s is told not to think", async (host) => {
    standIn(host, services.dashScope());
    expect((await ask()).text).toBe(WORDED);
    expect(model.calls).toHaveLength(1);
  });

  test("a model that must think is let to", async () => {
    standIn("dashscope.aliyuncs.com", services.dashScope({ mustThink: true }));
    expect((await settledCall()).body.tools).toBeDefined();
  });
});

describe("Ollama", () => {
  /** It thinks unless told not to, and cuts a prompt to its context without a word. */
  function ollama(host: string, context: number) {
    standIn(host, (call) => {
      const { model: name, reasoning_effort: effort } = model.calls[0]!.body;
      if (call.path === "/api/ps")
        return { status: 200, json: { models: [{ name: `${name}:latest`, context_length: context }] } };
      const usage: [number, number] = [Math.min(context, Math.ceil(JSON.stringify(call.body).length / 4)), 40];
      return { ...worded(call), usage, reasoning: effort === "none" ? undefined : "Hmm", fingerprint: "fp_ollama" };
    });
  }
  const efforts = () => model.calls.flatMap(({ body }) => (body.model ? [body.reasoning_effort] : []));

  test("is told not to think: at once at its usual address, and elsewhere once it has replied", async () => {
    expect(serviceAt("http://localhost:11434/v1").fields).toEqual({ reasoning_effort: "none" });
    for (const [host, first] of [["ollama", "none"], ["gpu.example"]]) {
      ollama(host!, 4_096);
      expect([(await ask()).text, (await ask()).text]).toEqual([WORDED, WORDED]);
      expect(efforts()).toEqual([first, "none"]);
    }
  });

  test("a release that does not know how is not told again", async () => {
    standIn("ollama", (call) =>
      call.body.reasoning_effort
        ? { status: 400, error: "invalid reasoning value: 'none'" }
        : { ...worded(call), fingerprint: "fp_ollama" },
    );
    expect([(await ask()).text, (await ask()).text]).toEqual([WORDED, WORDED]);
    expect(efforts()).toEqual(["none", undefined, undefined]);
  });

  test.each([
    [4_096, { cause: "context-overflow", detail: "context_length: 4096" }],
    [8_192, null],
  ])("with a context of %i, the test and a large site's turn report %j", async (context, fault) => {
    ollama("ollama", context);
    expect((await admin("POST", "/api/admin/model/test", FORM)).body).toMatchObject({ ok: !fault, ...fault });
    const body = Array.from({ length: 30 }, (_, day) => `Rain fell on day ${day} and the roses grew.`).join(" ");
    for (let page = 0; page < 20; page++)
      await publish({ [`garden-${page}`]: { title: `Garden ${page}`, body: body.replaceAll("day", `day ${page}/`) } });
    const reply = await ask();
    expect(reply.text === WORDED).toBe(!fault);
    expect(await problem()).toEqual(fault && expect.objectContaining(fault));
  });
});

describe("a failure is read as its service means it", () => {
  const { failure } = services;
  const HALF = {
    message: { content: "Parking is [1]" },
    finish_reason: "error",
    error: { code: 502, message: "Down" },
  };

  test.each<[string, string, number, ModelReply]>([
    ["api.openai.com", "no-credit", 1, services.DASHSCOPE_RATE_LIMIT],
    ["dashscope.aliyuncs.com", "rate-limited", 2, services.DASHSCOPE_RATE_LIMIT],
    ["dashscope.aliyuncs.com", "no-credit", 1, services.DASHSCOPE_FREE_QUOTA],
    ["generativelanguage.googleapis.com", "key-refused", 1, services.GEMINI_BAD_KEY],
    ["openrouter.ai", "rate-limited", 2, failure(200, 429, "Rate-limited upstream")],
    ["openrouter.ai", "no-credit", 1, failure(200, 402, "Add more credits")],
    ["openrouter.ai", "server-error", 2, { status: 200, json: { choices: [HALF] } }],
  ])("%s: %s, after %i calls", async (host, cause, calls, reply) => {
    standIn(host, () => reply);
    expect((await ask()).text).toBe("Parking is available behind the building.");
    expect(model.calls).toHaveLength(calls);
    expect(await problem()).toMatchObject({
      cause,
      detail: expect.stringMatching(/quota|valid API key|upstream|credits|Down/),
    });
  });

  test.each<[string, ModelReply]>([
    ["openrouter.ai", services.OPENROUTER_MODERATION],
    ["firm.openai.azure.com", services.AZURE_MODERATION],
    ["dashscope.aliyuncs.com", services.DASHSCOPE_MODERATION],
    [
      "gateway.example",
      { status: 200, json: { choices: [{ message: HALF.message, finish_reason: "content_filter" }] } },
    ],
  ])("%s: moderation is traced, not tried again, and raises no warning", async (host, refusal) => {
    standIn(host, () => refusal);
    const reply = await ask();
    expect([reply.kind, model.calls.length, await problem()]).toEqual(["answer", 1, null]);
    expect(await stepsOf(reply, "fallback")).toMatchObject([{ cause: "moderated" }]);
  });
});

describe("the list of models", () => {
  const list = async (provider = FORM.provider) => (await admin("POST", "/api/admin/model/list", { provider })).body;

  test("has those for chat, newest first, with the day on which each ends", async () => {
    const data = [
      { id: "gpt-4.1-mini", created: 1, shutdown_date: "2027-01-14" },
      { id: "text-embedding-3-small", created: 2 },
      { id: "gpt-6-luna", created: 3, shutdown_date: null },
    ];
    standIn("api.openai.com", () => ({ status: 200, json: { data } }));
    const models = [
      { name: "gpt-6-luna", endsOn: null },
      { name: "gpt-4.1-mini", endsOn: "2027-01-14" },
    ];
    expect(await list()).toEqual({ ok: true, models });
    expect(model.calls).toMatchObject([{ path: "/v1/models", headers: { authorization: `Bearer ${KEY}` } }]);
  });

  test("is asked of Anthropic with its own headers, and in one page", async () => {
    standIn("api.anthropic.com", () => ({ status: 200, json: { data: [{ id: "claude", created_at: "2026-01-01" }] } }));
    withEnvironment({ MODEL_PROVIDER: "anthropic" });
    expect((await list("anthropic")).models).toEqual([{ name: "claude", endsOn: null }]);
    const headers = { "x-api-key": KEY, "anthropic-version": "2023-06-01" };
    expect(model.calls).toMatchObject([{ path: "/v1/models?limit=1000", headers }]);
  });

  test.each<[object, ModelReply]>([
    [
      { ok: true, models: [] },
      { status: 200, json: { object: "list", data: null } },
    ],
    [{ ok: false, cause: "key-refused" }, services.GEMINI_BAD_KEY],
    [
      { ok: false, cause: "not-found" },
      { status: 404, error: "Nothing here" },
    ],
    [
      { ok: false, cause: "unreadable" },
      { status: 200, json: "Welcome" },
    ],
    [{ ok: false, cause: "unreachable" }, "close"],
  ])("comes back as %j", async (result, reply) => {
    standIn("gateway.example", () => reply);
    expect(await list()).toMatchObject(result);
  });

  test("is for admins, and takes no stored key to another address", async () => {
    withEnvironment({ MODEL_NAME: undefined, MODEL_BASE_URL: undefined });
    await admin("PUT", "/api/admin/model", { ...FORM, baseUrl: model.url, apiKey: KEY });
    model.behave(() => ({ status: 200, json: { data: [] } }));
    for (const baseUrl of [model.url, `${model.url}/other`])
      await admin("POST", "/api/admin/model/list", { provider: "openai", baseUrl });
    expect(model.calls.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`, undefined]);
    const owner = await signedIn("owner");
    expect((await owner.call("POST", "/api/admin/model/list", { provider: "openai", baseUrl: model.url })).status).toBe(
      403,
    );
  });
});
