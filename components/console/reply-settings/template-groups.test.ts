import { expect, test } from "vitest";
import { TEMPLATE_KEYS } from "@/lib/contracts/templates/reply-templates";
import { TEMPLATE_GROUPS } from "./template-groups";

test("every template can be edited, in one place", () => {
  expect(TEMPLATE_GROUPS.flatMap(([, keys]) => keys).sort()).toEqual(TEMPLATE_KEYS.toSorted());
});
