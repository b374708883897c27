import { expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { rehearse } from "@/scripts/eval/tuning/rehearse";

const PUMPS = { "KP-200": 4, "KP-200S": 6, "KP-2000": 19 };
const library = libraryOf([
  {
    slug: "pumps",
    title: "Pumps",
    body: Object.entries(PUMPS)
      .map(([code, weight]) => `## ${code}\n\nThe ${code} pump weighs ${weight} kg and has a warranty.`)
      .join("\n\n"),
  },
  { slug: "visit", title: "到店须知", body: "门票每人三十元。\n\n儿童须由家长陪同。" },
]);

test.each([
  ["kp2000 weight", "19 kg"],
  ["What does the KP200S weigh?", "6 kg"],
  ["门票多少钱", "三十元"],
])("%s is answered with %s", async (message, words) => {
  expect(await rehearse(library, [message])).toMatchObject({ kind: "answer", text: expect.stringContaining(words) });
});

test.each(["KP-200X", "Does the KP-200X have a warranty?"])("%s is no model, and stops", async (message) => {
  expect(await rehearse(library, [message])).toMatchObject({ kind: "stop" });
});
