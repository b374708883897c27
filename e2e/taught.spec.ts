import { expect, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk({ SAMPLE_SITE: "off" });

const PARKING = "Parking is free behind the hall.";

async function replyTo(message: string) {
  const { token } = (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body;
  return (await app.call<any>("POST", "/api/chat", { body: { message }, token })).body.reply;
}

const publish = (body: string) => app.call("PUT", "/api/admin/articles/visit", { body: { title: "Visit", body } });

test("an admin ties an answer, mends it when its passage goes, blocks a page and adds a topic @thorough", async ({
  page,
}) => {
  const dialog = page.getByRole("dialog");
  const click = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  const save = async () => {
    await click("Save");
    await expect(dialog).toHaveCount(0);
  };
  await publish(PARKING);
  await signIn(page, app);
  await page.goto(`${app.url}/admin/answers`);

  await click("Add an answer");
  await dialog.getByRole("textbox", { name: "Wording 1" }).fill("Is there parking?");
  await click("Add a wording");
  await page.keyboard.type("Where do I leave the motor?");
  await click("A passage of a page");
  await dialog.getByText(PARKING).click();
  await save();
  expect((await replyTo("where do i leave the motor")).citations).toMatchObject([{ slug: "visit", quote: PARKING }]);

  await publish("Dogs are welcome on a lead.");
  await page.reload();
  await expect(page.getByText("its passage is no longer on the page")).toBeVisible();
  await click("Edit");
  await click("Written here");
  await dialog.getByRole("textbox", { name: "Answer", exact: true }).fill("Park in the lane.");
  await save();
  await expect(page.getByText("Not in use")).toHaveCount(0);
  expect((await replyTo("Is there parking?")).text).toBe("Park in the lane.");

  await click("Blocked pages");
  await click("Block a page");
  await dialog.getByRole("textbox", { name: "Wording 1" }).fill("Are dogs welcome?");
  await dialog.getByRole("combobox", { name: "Page" }).selectOption({ label: "Visit" });
  await save();
  expect((await replyTo("Are dogs welcome?")).kind).toBe("stop");

  await click("For a person");
  await click("Add a topic");
  await dialog.getByRole("textbox", { name: "Wording 1" }).fill("Do you do weddings?");
  await save();
  expect((await replyTo("do you do weddings")).kind).toBe("handoff");
  await click("Delete");
  await dialog.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No topics for a person yet")).toBeVisible();
});
