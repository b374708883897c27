import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import type { Encoders } from "./encoders";
import {
  embedInBackground,
  localModels,
  modelsState,
  setLocalModels,
  startLocalModels,
  whyUnavailable,
} from "./local-models";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  setLocalModels(undefined);
});

function start() {
  onTestFinished(startLocalModels(() => {}, "tests/support/stand-in-models.mjs"));
  return whenReady();
}

function whenReady() {
  return vi.waitUntil(() => "embed" in localModels() && (localModels() as Encoders), { timeout: 30_000 });
}

test("they are off until started, then loading", async () => {
  expect(localModels()).toEqual({ unavailable: "off" });
  const started = start();
  expect(localModels()).toEqual({ unavailable: "loading" });
  await started;
});

test("visitors go before the backlog", async () => {
  const models = await start();
  vi.useFakeTimers({ toFake: ["performance"] });
  const jobs = [embedInBackground(["a"]), embedInBackground(["b"]), models.rerank("q", ["c"]), models.embed(["d"])];
  expect((await Promise.all(jobs)).flat()).toEqual([1, 4, 3, 2]);
});

test("a backlog that has waited long gets its turn", async () => {
  const models = await start();
  vi.useFakeTimers({ toFake: ["performance"] });
  const early = [models.rerank("q", ["a"]), embedInBackground(["b"])];
  vi.advanceTimersByTime(4_000);
  expect((await Promise.all([...early, models.rerank("q", ["c"])])).flat()).toEqual([1, 2, 3]);
});

test("a message is embedded once", async () => {
  const models = await start();
  expect([await models.embed(["a"]), await models.embed(["b"]), await models.embed(["a"])]).toEqual([[1], [2], [1]]);
});

test("with no matcher the other models serve, and the cause is known", async () => {
  vi.stubEnv("STAND_IN_LACKS_MATCHER", "network");
  const models = await start();
  expect([await models.match(["a"]).catch(whyUnavailable), await models.embed(["a"])]).toEqual(["failed", [1]]);
  expect(modelsState()).toMatchObject({ isReady: true, matcherFault: { cause: "network" } });
});

test("a crowd is told at once that they are busy", async () => {
  const models = await start();
  const turns = Array.from({ length: 6 }, () => models.rerank("q", ["a"]).catch(whyUnavailable));
  expect(localModels()).toEqual({ unavailable: "busy" });
  expect(await Promise.all(turns)).toEqual([[1], [2], [3], [4], "busy", "busy"]);
  expect(localModels()).toBe(models);
});

test.each(["crash", "hang"])("a %s fails the waiting jobs, and they start again", async (trouble) => {
  const models = await start();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const jobs = [models.embed([trouble]), models.rerank("q", ["a"])].map((job) => job.catch(whyUnavailable));
  if (trouble === "hang") vi.advanceTimersToNextTimer();
  expect(await Promise.all(jobs)).toEqual(["failed", "failed"]);
  expect(localModels()).toEqual({ unavailable: "failed" });
  vi.advanceTimersToNextTimer();
  vi.useRealTimers();
  expect(await (await whenReady()).embed(["a"])).toEqual([1]);
});
