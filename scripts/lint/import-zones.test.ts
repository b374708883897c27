import { ESLint } from "eslint";
import { describe, expect, test } from "vitest";
import { requireEachPlacedOnce } from "./import-zones.mjs";
import { LAYERS } from "./layers.mjs";

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.includes("no-restricted-") });

/** What the project's own configuration says of this code, were it in this file. */
async function complaints(filePath: string, code: string): Promise<string> {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ message }) => message).join("\n");
}

describe("the layers", () => {
  test.each([
    'import { takeTurn } from "@/lib/assistant/take-turn";',
    'import { takeTurn } from "../assistant/take-turn";',
    'import type { Decision } from "@/lib/assistant/reader";',
    'export * from "@/lib/assistant/reader";',
    'await import("@/lib/assistant/take-turn");',
  ])("refuse a subject, and allow a caller of the assistant: %s", async (code) => {
    expect(await complaints("lib/bookings/new.ts", code)).toContain("only from the folders before it");
    expect(await complaints("lib/coaching/new.ts", code)).toBe("");
  });

  test("refuse a type imported inline, which the zones would miss", async () => {
    const code = 'type Decision = import("@/lib/assistant/reader").Decision;';
    expect(await complaints("lib/bookings/new.ts", code)).toContain("import type");
  });

  test("let two folders of one layer import in one direction only", async () => {
    expect(await complaints("lib/search/new.ts", 'import "@/lib/articles/standing";')).toBe("");
    expect(await complaints("lib/articles/new.ts", 'import "@/lib/search/library";')).toContain("before it");
  });

  test("must list each folder, and nothing else", () => {
    const folders = Object.values(LAYERS).flat();
    expect(() => requireEachPlacedOnce(folders)).not.toThrow();
    expect(() => requireEachPlacedOnce([...folders, "invoices"])).toThrow(/invoices$/);
    expect(() => requireEachPlacedOnce(folders.filter((folder) => folder !== "leads"))).toThrow(/leads$/);
  });
});

test.each([
  ["components/ui/new.tsx", "@/lib/db/database", "Views never import server code"],
  ["lib/widget/new.ts", "@/launcher/start", "does not know who calls it"],
  ["launcher/new.ts", "@/scripts/eval/suite", "needs no script"],
  ["lib/assistant/new.ts", "@/lib/search/search-index", "Ask the Library"],
  ["lib/assistant/model/new.ts", "../built-in/built-in-reader", "Neither reader"],
  ["lib/leads/new.ts", "pg", "which database"],
])("%s may not import %s", async (file, module, reason) => {
  expect(await complaints(file, `import "${module}";`)).toContain(reason);
});

describe("a booking", () => {
  test.each([
    ["lib/assistant/booking/propose.ts", "@/lib/bookings/submit-booking"],
    ["lib/assistant/booking/propose.ts", "@/lib/bookings/post-booking"],
    ["lib/assistant/model/new.ts", "../rules/confirm-by-code"],
    ["lib/assistant/model/confirm-by-code.ts", "@/lib/bookings/submit-booking"],
    ["lib/assistant/rules/follow-rules.ts", "@/lib/bookings/submit-booking"],
    ["lib/bookings/new.ts", "./submit-booking"],
    ["app/api/admin/new/route.ts", "@/lib/bookings/post-booking"],
  ])("is not submitted from %s through %s", async (file, module) => {
    expect(await complaints(file, `import "${module}";`)).toContain("Only a visitor's confirmation");
  });

  test.each(["lib/bookings/post-booking.ts", "lib/assistant/rules/confirm-by-code.ts"])(
    "is submitted from %s, which is still bound by the layers",
    async (file) => {
      expect(await complaints(file, 'import "@/lib/bookings/submit-booking";')).toBe("");
      expect(await complaints(file, 'import "@/lib/widget/serve-loader";')).toContain("before it");
    },
  );

  test("is stored by submitBooking alone", async () => {
    const code = "await transaction.booking.create({ data });";
    expect(await complaints("lib/assistant/new.ts", code)).toContain("Only submitBooking");
    expect(await complaints("lib/bookings/submit-booking.ts", code)).toBe("");
  });
});
