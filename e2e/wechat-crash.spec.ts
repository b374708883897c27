import { expect, test } from "@playwright/test";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { type Instance, startInstance } from "@/scripts/instance/start-instance";
import { startModelServer, wellBehaved } from "@/tests/support/model-server";
import { startOfficialAccount } from "@/tests/support/official-account-stand-in";
import { startWecom } from "@/tests/support/wecom-stand-in";
import { everyItem } from "./support/operate";
import { connect, deliverTo } from "./support/wechat";

const PRICE = "How much does a logo cost?";
const SLOW = { timeout: 90_000 };
const never = new Promise<never>(() => {});

async function transcripts(app: Instance) {
  const chats = await everyItem(app, "/api/admin/conversations");
  const messages = await Promise.all(chats.map(({ id }) => everyItem(app, `/api/admin/conversations/${id}/messages`)));
  return messages.map((chat) => chat.map(({ role }) => role).join(" "));
}

test("kill -9 while fetching, while thinking and while sending loses nothing and doubles nothing @thorough", async () => {
  test.setTimeout(300_000);
  const [wecom, account, model] = await Promise.all([startWecom(), startOfficialAccount(), startModelServer()]);
  let app = await startInstance(model.environment);
  const toWecom = deliverTo(app, await connect(app, wecom.settings));
  const toAccount = deliverTo(app, await connect(app, account.settings));

  // One reply has reached WeCom, which has not said so yet.
  wecom.api.after = (path) => (path.endsWith("/send_msg") ? never : undefined);
  wecom.writes("sending", "hello");
  await wecom.notify(toWecom);
  await expect.poll(() => wecom.texts("sending"), SLOW).toHaveLength(1);

  // Two turns wait for the model, and the account's callback has been acknowledged.
  model.behave(() => never);
  wecom.writes("thinking", PRICE);
  await wecom.notify(toWecom);
  const question = account.message("thinking", PRICE);
  expect(await question(toAccount)).toBeNull();
  await expect.poll(() => model.calls.length, SLOW).toBe(2);

  // One message has been announced, and not fetched.
  wecom.api.before = (path) => (path.endsWith("/sync_msg") ? never : undefined);
  wecom.writes("fetching", PRICE);
  expect(await (await wecom.notify(toWecom)).text()).toBe("success");

  await app.kill("SIGKILL");
  const sends: string[] = [];
  Object.assign(wecom.api, {
    before() {},
    after: (path: string) => void (path.endsWith("/send_msg") && sends.push(path)),
  });
  model.behave(wellBehaved);
  app = await startInstance(app.variables);

  await expect.poll(() => [sends.length, account.chat("thinking").pushed.length], SLOW).toEqual([3, 1]);
  expect(await question(toAccount)).toBeNull();
  const price = [expect.stringContaining("£900")];
  expect([wecom.texts("thinking"), wecom.texts("fetching"), account.chat("thinking").pushed]).toEqual([
    price,
    price,
    price,
  ]);
  // The repeat of the first reply was refused by its id.
  expect([wecom.texts("sending").length, wecom.api.broken]).toEqual([1, [95033]]);
  expect(await transcripts(app)).toEqual(Array(4).fill("visitor assistant"));
  await Promise.all([app.stop(), model.close(), wecom.api.close(), account.api.close()]);
});

test("two instances that both get every callback answer each message once, and one outlives the other @postgresql", async () => {
  test.skip(!process.env.TEST_DATABASE_URL, "Needs TEST_DATABASE_URL");
  test.setTimeout(300_000);
  const [wecom, account] = await Promise.all([startWecom(), startOfficialAccount()]);
  const shared = { DATABASE_URL: await createServerDatabase(), AUTH_SECRET: "shared-secret" };
  const [one, two] = await Promise.all([startInstance(shared), startInstance(shared)]);
  const [wecomPath, accountPath] = [await connect(one, wecom.settings), await connect(one, account.settings)];
  const people = Array.from({ length: 8 }, (_, index) => `person${index}`);

  const answers = await Promise.all(
    people.map(async (person) => {
      for (const text of ["hello", "thanks"]) wecom.writes(person, text);
      const greeting = account.message(person, "hello");
      await Promise.all([one, two].map((app) => wecom.notify(deliverTo(app, wecomPath))));
      const both = await Promise.all([one, two].map((app) => greeting(deliverTo(app, accountPath))));
      return new Set(both.filter(Boolean)).size;
    }),
  );
  const received = () =>
    people.map((person, index) => [wecom.texts(person).length, answers[index]! + account.chat(person).pushed.length]);
  await expect.poll(received, SLOW).toEqual(people.map(() => [2, 1]));
  expect([wecom.api.tokensGiven, wecom.api.broken]).toEqual([1, []]);

  const halfway = new Promise<void>((resolve) => {
    wecom.api.after = (path) => (path.endsWith("/send_msg") ? resolve() : undefined);
  });
  for (const person of people) wecom.writes(person, "bye");
  await wecom.notify(deliverTo(one, wecomPath));
  await halfway;
  await one.kill("SIGKILL");
  await expect.poll(received, SLOW).toEqual(people.map(() => [3, 1]));

  const inOrder = [/welcome/, /^Goodbye/].map((words) => expect.stringMatching(words));
  for (const person of people) expect(wecom.texts(person).slice(1)).toEqual(inOrder);
  const turns = (await transcripts(two)).map((roles) =>
    [/visitor/g, /assistant/g].map((role) => roles.match(role)!.length),
  );
  expect(turns.sort()).toEqual([...people.map(() => [1, 1]), ...people.map(() => [3, 3])]);
  await Promise.all([one.stop(), two.stop(), wecom.api.close(), account.api.close()]);
});
