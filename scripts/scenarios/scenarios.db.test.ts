import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { environment } from "@/lib/config/environment";
import type { Call } from "@/scripts/instance/start-instance";
import { call } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { untilEmbedded, useLocalModels } from "@/tests/support/local-models";
import { loadSite, runScenario, unloadSite } from "./run-scenarios";
import { answer, draft } from "./scenario";
import { SCENARIO_SETS } from "./scenario-sets";

useDatabase({ emptyEachTest: false });
useLocalModels();

const inProcess: Call = (method, route, { token = environment().API_TOKEN, ...rest } = {}) =>
  call(method, route, { ...rest, token: token ?? undefined });

describe.each(SCENARIO_SETS)("$site.name", ({ site, scenarios }) => {
  beforeAll(() => loadSite(inProcess, site).then(untilEmbedded));
  afterAll(() => unloadSite(inProcess, site));

  test.each(scenarios)("$name", async (scenario) => {
    expect(await runScenario(inProcess, site, scenario, { acceptsKnownMisses: true })).toEqual([]);
  });
});

test("the right reply fails with a stray draft, and a wrong one fails by itself", async () => {
  const { site } = SCENARIO_SETS[0]!;
  await loadSite(inProcess, site);
  const run = (...steps: [string, ReturnType<typeof answer>][]) => runScenario(inProcess, site, { name: "", steps });
  const request = "Call me tomorrow at 3pm on 07400 123456 about fees";

  expect(await run([request, draft("+447400123456", "tomorrow 15:00")])).toEqual(["1 drafts stored, not 0"]);
  expect((await run([request, draft("+447400123456", "tomorrow 16:00")]))[0]).toContain("not tomorrow 16:00");
  expect((await run(["Do you accept cheques?", answer("office")]))[0]).toContain("cites [payment], not office");
});
