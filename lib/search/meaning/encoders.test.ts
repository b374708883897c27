import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { environment } from "@/lib/config/environment";
import { modelsHere } from "@/scripts/instance/models-here";
import { useLocalModels } from "@/tests/support/local-models";
import { dot } from "./dot";
import { pathOf, VOCABULARY } from "./model-files";
import { readTokeniser } from "./tokeniser";

useLocalModels();

const QUESTION = "where can I leave my car";
const TEXTS = ["Free parking is behind the building.", "楼后有免费停车场。", "We open at nine on Saturdays."];

test("the ids are those of the reference tokeniser", () => {
  const tokenise = readTokeniser(readFileSync(pathOf(environment().MODELS_DIR, VOCABULARY)));
  expect(tokenise("👨‍👩‍👧 hi 👍🏽🫠🫠 ❤️")).toEqual([
    6, 244314, 6, 244785, 6, 245719, 1274, 6, 118280, 245164, 3, 49933, 15755,
  ]);
  expect(tokenise("ＡＢＣ①ﬁ\tx\u00a0y\u200bz\n e\u0301")).toEqual([47457, 418, 1029, 1022, 113, 97, 393]);
  expect(tokenise("駐車場はありますか？")).toEqual([6, 134244, 342, 32985, 1894, 32]);
  expect(tokenise("𠮷野家")).toEqual([6, 3, 10344, 1433]);
  expect(tokenise(" ")).toEqual([]);
});

// The expected figures are from the published weights in floating point, computed with NumPy.
test("similarities and scores are close to the unquantised models'", async () => {
  const models = await modelsHere();
  const [question, ...vectors] = await models.embed([QUESTION, ...TEXTS]);
  const scores = await models.rerank(QUESTION, TEXTS);
  [
    [0.602, -3.671],
    [0.622, -3.131],
    [0.553, -4.697],
  ].forEach(([cosine, score], at) => {
    expect(Math.abs(vectors[at]!.reduce((sum, x, i) => sum + x * question![i]!, 0) - cosine!)).toBeLessThan(0.015);
    expect(Math.abs(scores[at]! - score!)).toBeLessThan(0.5);
  });
});

// From PyTorch in floating point, with the tuning added. They change when it does.
test("the matcher's cosines are close to the unquantised model's", async () => {
  const [question, ...vectors] = await (await modelsHere()).match([QUESTION, ...TEXTS]);
  [0.653, 0.659, 0.163].forEach((cosine, at) =>
    expect(Math.abs(dot(question!, vectors[at]!) - cosine)).toBeLessThan(0.02),
  );
});

test("a result does not depend on the other texts, however long or empty they are", async () => {
  const models = await modelsHere();
  const all = [TEXTS[0]!, "", "很长".repeat(50_000), "\ud800"];
  const [vectors, scores] = [await models.embed(all), await models.rerank(QUESTION, all)];
  expect(await models.embed([all[0]!])).toEqual([vectors[0]]);
  expect(await models.rerank(QUESTION, [all[0]!])).toEqual([scores[0]]);
  for (const vector of vectors) expect(Math.hypot(...vector)).toBeCloseTo(1);
  expect(scores.every(Number.isFinite)).toBe(true);
});
