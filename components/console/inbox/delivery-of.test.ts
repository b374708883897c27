import { expect, test } from "vitest";
import type { DeskMessage } from "@/lib/contracts/inbox";
import { deliveryOf } from "./delivery-of";

const seenAt = "2030-01-01T00:00:00Z";

test.each([
  [{ role: "staff" }, "here", "unseen"],
  [{ role: "staff" }, "left", "unreachable"],
  [{ role: "staff", seenAt, outgoing: { status: "failed" } }, "left", "seen"],
  [{ role: "staff", outgoing: { status: "pending" } }, "left", "pending"],
  [{ role: "staff", outgoing: { status: "cancelled" } }, "left", "unreachable"],
  [{ role: "assistant", outgoing: { status: "sent" } }, "away", undefined],
  [{ role: "assistant", outgoing: { status: "failed" } }, "away", "failed"],
] as const)("%j to a visitor who is %s: %s", (message, presence, state) => {
  expect(deliveryOf(message as DeskMessage, { presence, door: null }, false)?.state).toBe(state);
});

test("a reply that was answered is not called unseen, but its failure still shows", () => {
  const states = [undefined, { status: "failed" }].map(
    (outgoing) => deliveryOf({ role: "staff", outgoing } as DeskMessage, { presence: "left", door: null }, true)?.state,
  );
  expect(states).toEqual([undefined, "failed"]);
});
