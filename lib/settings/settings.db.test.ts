import { expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { useDatabase } from "@/tests/support/database";
import { getSettings } from "./get-settings";
import { listRefusedOrigins, noteRefusedOrigin } from "./refused-origins";
import { updateSettings } from "./update-settings";

useDatabase();

test("different settings saved at once all stand, in a new installation too", async () => {
  for (const round of [1, 2]) {
    const changes = { siteName: `Shop ${round}`, contactDetails: `Desk ${round}`, remindAfterMinutes: 40 + round };
    await Promise.all(Object.entries(changes).map(([key, value]) => updateSettings({ [key]: value })));
    expect(await getSettings()).toMatchObject(changes);
  }
});

test("only the ten origins refused last are kept, and one seen again moves up once a minute", async () => {
  const origin = (place: number) => `https://${place}.example`;
  const listed = async () => (await listRefusedOrigins([])).map((refused) => refused.origin);
  const secondsAgo = [10, 20, 70, 80, 90, 100, 110, 120, 130, 140];
  await updateSettings({ siteName: "Kept" });
  await db().setting.createMany({
    data: secondsAgo.map((seconds, place) => ({
      key: `refused-origin:${origin(place)}`,
      value: true,
      updatedAt: new Date(Date.now() - seconds * 1_000),
    })),
  });
  await Promise.all([noteRefusedOrigin(origin(10)), noteRefusedOrigin(origin(10))]);
  await noteRefusedOrigin(origin(1));
  expect(await listed()).toEqual([10, 0, 1, 2, 3, 4, 5, 6, 7, 8].map(origin));
  await noteRefusedOrigin(origin(8));
  expect((await listed()).slice(0, 2)).toContain(origin(8));
  expect((await getSettings()).siteName).toBe("Kept");
});
