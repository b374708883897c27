import { beforeEach, describe, expect, test } from "vitest";
import { unseal } from "@/lib/auth/seal";
import { environment } from "@/lib/config/environment";
import { ROUTES } from "@/lib/contracts/routes/routes";
import { db } from "@/lib/db/database";
import { findOpenInvitation } from "@/lib/team/invitations";
import { admin, call, newVisitor, signedIn, withEnvironment } from "./support/api";
import { useDatabase } from "./support/database";
import { formOf, PDF } from "./support/files";
import { importUpload, uploadOf, useImports } from "./support/imports";

useDatabase();
useImports();

// Nothing is sent here: no import is run and no event delivered.
const ADDRESS = "http://127.0.0.1:9";

let cookie: string;
beforeEach(async () => {
  cookie = (await signedIn("admin")).cookie;
});

type Write = {
  route: keyof typeof ROUTES;
  /** Makes what the route's parameter names. */
  parent?: () => Promise<string>;
  body?: (variant: string) => unknown;
  headers?: Record<string, string>;
  status: number;
  rows: () => Promise<number>;
  /** What a second request with no key answers, and how many rows there are then. */
  unkeyed: [number, number];
};

async function newConversation() {
  const visitor = await newVisitor();
  await visitor.say("talk to a person");
  return visitor.conversationId!;
}

async function newBooking() {
  return (await call("POST", "/api/bookings", { body: { contact: "mia@example.com", topic: "A logo" } })).body.booking
    .id;
}

async function newLead() {
  return (await call("POST", "/api/leads", { body: { contact: "mia@example.com", message: "A logo?" } })).body.lead.id;
}

/** Nothing is sent through it. */
function withMailServer(parent: () => Promise<string>) {
  withEnvironment({ SMTP_URL: "smtp://127.0.0.1:9" });
  return parent();
}

async function newSource() {
  await admin("POST", "/api/admin/imports", { url: ADDRESS });
  await db().import.deleteMany();
  return (await db().source.findFirstOrThrow()).id;
}

const WRITES: Write[] = [
  {
    route: "POST /api/admin/conversations/[id]/messages",
    parent: newConversation,
    body: (text) => ({ text }),
    status: 201,
    rows: () => db().message.count({ where: { role: "staff" } }),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/conversations/[id]/attachments",
    parent: newConversation,
    body: (name) => formOf(name, PDF),
    status: 201,
    rows: () => db().attachment.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/handlings",
    body: (id) => ({ leadIds: [id] }),
    status: 201,
    rows: () => db().handling.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/saved-replies",
    body: (title) => ({ title, text: "We open at nine." }),
    status: 201,
    rows: () => db().savedReply.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/bookings/[id]/follow-ups",
    parent: newBooking,
    body: (text) => ({ text }),
    status: 201,
    rows: () => db().followUp.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/bookings/[id]/mail",
    parent: () => withMailServer(newBooking),
    body: (text) => ({ text }),
    status: 201,
    rows: () => db().outgoingMessage.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/leads/[id]/mail",
    parent: () => withMailServer(newLead),
    body: (text) => ({ text }),
    status: 201,
    rows: () => db().outgoingMessage.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/connections",
    body: (token) => ({ type: "wechat-official", appId: `wx-${token}`, token }),
    status: 201,
    rows: () => db().connection.count(),
    unkeyed: [409, 1],
  },
  {
    route: "POST /api/admin/channels",
    body: (name) => ({ type: "webhook", target: ADDRESS, name }),
    status: 201,
    rows: () => db().channel.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/answers",
    body: (text) => ({ questions: ["Can I park?"], text }),
    status: 201,
    rows: () => db().lesson.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/blocks",
    parent: async () =>
      (await admin("PUT", "/api/admin/articles/news", { title: "News", body: "We moved." })).body.slug,
    body: (question) => ({ questions: [question], slug: "news" }),
    status: 201,
    rows: () => db().lesson.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/topics",
    body: (question) => ({ questions: [question] }),
    status: 201,
    rows: () => db().lesson.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/tokens",
    body: (name) => ({ name, role: "owner" }),
    status: 201,
    rows: () => db().apiToken.count(),
    unkeyed: [201, 2],
  },
  {
    route: "POST /api/admin/invitations",
    body: (name) => ({ email: `${name}@example.com`, role: "owner" }),
    status: 201,
    rows: () => db().invitation.count(),
    unkeyed: [201, 1],
  },
  {
    route: "PUT /api/admin/articles/[slug]",
    parent: async () => "parking",
    body: (title) => ({ title, body: "Parking is free." }),
    headers: { "if-none-match": "*" },
    status: 200,
    rows: () => db().article.count(),
    unkeyed: [409, 1],
  },
  {
    route: "POST /api/admin/imports",
    body: (page) => ({ url: `${ADDRESS}/${page}` }),
    status: 202,
    rows: () => db().import.count(),
    unkeyed: [202, 2],
  },
  {
    route: "POST /api/admin/imports",
    body: (text) => uploadOf({ "parking.md": text }),
    status: 202,
    rows: () => db().import.count(),
    unkeyed: [202, 2],
  },
  {
    route: "POST /api/admin/imports/[id]/runs",
    parent: async () => (await importUpload({ "parking.md": "Parking is free." }, { preview: "true" })).id,
    body: (variant) => ({ preview: variant !== "one" }),
    status: 202,
    rows: () => db().import.count(),
    unkeyed: [404, 1],
  },
  {
    route: "POST /api/admin/sources/[id]/syncs",
    parent: newSource,
    status: 202,
    rows: () => db().import.count(),
    unkeyed: [202, 1],
  },
];

async function senderOf({ route, parent, body, headers }: Write) {
  const [method, path] = route.replace(/\[\w+\]/, (await parent?.()) ?? "").split(" ") as [string, string];
  return (key?: string, variant = "one", from = cookie) =>
    call(method, path, {
      cookie: from,
      body: body?.(variant),
      headers: { ...headers, ...(key && { "idempotency-key": key }) },
    });
}

const senderTo = (route: Write["route"]) => senderOf(WRITES.find((write) => write.route === route)!);

test("every admin route that creates something takes a key, and is tried here", () => {
  const specs = Object.entries<any>(ROUTES).filter(([name]) => name.includes("/api/admin/"));
  const creating = specs.filter(([, spec]) => spec.idempotent || spec.status > 200);
  expect(creating.filter(([, spec]) => !spec.idempotent)).toEqual([]);
  expect(new Set(WRITES.map(({ route }) => route))).toEqual(new Set(creating.map(([name]) => name)));
});

describe.each(WRITES)("$route (%#)", (write) => {
  test("sent twice at once and again later, it makes one row and gives one answer", async () => {
    const send = await senderOf(write);
    const answers = await Promise.all([send("key"), send("key")]);
    await db().import.updateMany({ data: { status: "done" } });
    answers.push(await send("key"));
    for (const { status, body } of answers) expect([status, body]).toEqual([write.status, answers[0].body]);
    expect(await write.rows()).toBe(1);
  });

  if (write.body)
    test("the same key with another body is refused", async () => {
      const send = await senderOf(write);
      await send("key");
      expect(await send("key", "two")).toMatchObject({
        status: 409,
        body: { error: { code: "idempotency_conflict" } },
      });
      expect(await write.rows()).toBe(1);
    });

  test("with no key, a second request is a new one", async () => {
    const send = await senderOf(write);
    expect((await send()).status).toBe(write.status);
    expect([(await send()).status, await write.rows()]).toEqual(write.unkeyed);
  });
});

test("a key counts for one caller and one address", async () => {
  const [here, there] = [
    await senderTo("POST /api/admin/bookings/[id]/follow-ups"),
    await senderTo("POST /api/admin/bookings/[id]/follow-ups"),
  ];
  await here("key");
  await there("key");
  await here("key", "one", (await signedIn("owner")).cookie);
  expect(await db().followUp.count()).toBe(3);
});

test("a refused request does not use its key up", async () => {
  const send = await senderTo("POST /api/admin/tokens");
  expect([(await send("key", "")).status, (await send("key")).status]).toEqual([422, 201]);
});

test("a repeated reply does not take back a conversation that was handed back", async () => {
  const send = await senderTo("POST /api/admin/conversations/[id]/messages");
  await send("key");
  const { id } = await db().conversation.findFirstOrThrow();
  await admin("DELETE", `/api/admin/conversations/${id}/takeover`);
  await send("key");
  expect((await admin("GET", `/api/admin/conversations/${id}`)).body.takenOverBy).toBeNull();
});

describe("a secret that is shown once", () => {
  const opens = async (token: string) => (await call("GET", "/api/admin/leads", { token })).status === 200;
  const tokenIn = (url: string) => new URL(url).searchParams.get("token")!;

  async function repeated(route: Write["route"]) {
    const send = await senderTo(route);
    await send("key");
    return (await send("key")).body;
  }

  test("works as a repeat gives it, and is stored nowhere", async () => {
    const { token } = await repeated("POST /api/admin/tokens");
    const link = tokenIn((await repeated("POST /api/admin/invitations")).url);
    const { secret } = await repeated("POST /api/admin/channels");
    expect(await opens(token)).toBe(true);
    expect(await findOpenInvitation(link)).toMatchObject({ email: "one@example.com" });
    const channel = await db().channel.findFirstOrThrow();
    expect(unseal(channel.sealedSecret!)).toBe(secret);

    const stored = JSON.stringify([channel, await db().apiToken.findMany(), await db().invitation.findMany()]);
    const bytesOf = [token.slice(4), link.slice(4), secret.slice(6)].map((text) => Buffer.from(text, "base64"));
    for (const bytes of bytesOf)
      for (const spelling of ["hex", "base64", "base64url"] as const)
        expect(stored).not.toContain(bytes.toString(spelling));
  });

  test("is not given to another caller who sends the same key", async () => {
    const options = { body: { name: "CI", role: "admin" }, headers: { "idempotency-key": "key" } };
    const callers = [{ cookie }, { cookie: (await signedIn("admin")).cookie }, { token: environment().API_TOKEN }];
    const tokens: string[] = [];
    for (const caller of callers)
      tokens.push((await call("POST", "/api/admin/tokens", { ...options, ...caller })).body.token);
    tokens.push((await call("POST", "/api/admin/tokens", { ...options, token: tokens[0] })).body.token);
    expect(new Set(tokens).size).toBe(4);
    for (const token of tokens) expect(await opens(token)).toBe(true);
  });

  test("stays revoked when its key is used again", async () => {
    const send = await senderTo("POST /api/admin/tokens");
    const { id, token } = (await send("key")).body;
    await admin("DELETE", `/api/admin/tokens/${id}`);
    expect([await opens((await send("key")).body.token), await opens(token)]).toEqual([true, false]);
  });

  test("stays replaced when an invitation's key is used again", async () => {
    const send = await senderTo("POST /api/admin/invitations");
    const links = [await send("key"), await send(), await send("key")].map(({ body }) => tokenIn(body.url));
    expect((await Promise.all(links.map(findOpenInvitation))).map(Boolean)).toEqual([false, false, true]);
  });
});

test("a person's export holds no hash of a request", async () => {
  await (
    await senderTo("POST /api/admin/conversations/[id]/messages")
  )("key");
  await (
    await senderTo("POST /api/admin/bookings/[id]/follow-ups")
  )("key", "Called her");
  const { visitorId } = await db().conversation.findFirstOrThrow();
  const exports = [
    await admin("POST", "/api/admin/privacy/exports", { visitorId, browsers: [visitorId] }),
    await admin("POST", "/api/admin/privacy/exports", { contact: "mia@example.com", browsers: [] }),
  ];
  const text = JSON.stringify(exports.map(({ body }) => body));
  expect(text).toMatch(/"role":"staff".*Called her/);
  expect(text).not.toMatch(/request(Key|Hash)/);
});
