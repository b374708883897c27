import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// The script fetches GPU libraries that Frontdesk never loads, and where it cannot, npm drops the whole package.
// An npm that does not know `allowScripts` goes by this flag: take it out again when npm has put it back.
test("no install runs ONNX Runtime's script", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(packages["node_modules/onnxruntime-node"].hasInstallScript).toBeUndefined();
});
