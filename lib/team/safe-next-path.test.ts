import { expect, test } from "vitest";
import { safeNextPath } from "./safe-next-path";

test("a console page is kept, with its query", () => {
  expect(safeNextPath("/admin/people/timeline?contact=%2B8613800138000")).toBe(
    "/admin/people/timeline?contact=%2B8613800138000",
  );
});

test.each([
  "https://example.com/admin",
  "//example.com/admin/x",
  "/\\example.com/admin/x",
  "/\t/example.com/admin/x",
  "/admin/..//example.com",
  "/administrator",
  "javascript:alert(1)",
  undefined,
])("%j leads to the console's home", (asked) => {
  expect(safeNextPath(asked)).toBe("/admin");
});
