import { expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { followPassage, tieTo } from "./follow-passage";

const articleOf = (body: string) => libraryOf([{ slug: "page", title: "Page", body }]).read("page")!;

/** The passage after each version of the article in turn. */
function followed(quote: string, first: string, ...edits: string[]) {
  let tie = tieTo(articleOf(first), quote);
  for (const body of edits) tie = tie && followPassage(articleOf(body), tie)?.tie;
  return tie?.quote;
}

const PARKING = "Parking is free behind the hall.";
const VISIT = `We are on Mill Lane.\n\n${PARKING}\n\nBuses stop at the door.`;
const visit = (parking: string) => VISIT.replace(PARKING, parking);

test.each([
  ["is moved", `${PARKING}\n\nCome and see us.`, PARKING],
  ["gains an exception", visit(`${PARKING} On Sundays the gate is shut.`), `${PARKING} On Sundays the gate is shut.`],
  ["says the opposite", visit("Parking is not free behind the hall."), "Parking is not free behind the hall."],
  ["is rewritten in its place", visit("Parking now costs £2."), "Parking now costs £2."],
  ["is deleted", visit(""), undefined],
  ["gives way to another subject", visit("Dogs are welcome on a lead."), undefined],
])("a passage that %s", (_, body, expected) => {
  expect(followed(PARKING, VISIT, body)).toBe(expected);
});

test("small edits are followed until no word is left of the first", () => {
  const edits = ["Parking costs £2 behind the hall.", "Parking costs £2 in the yard.", "A space costs £3 in the yard."];
  expect(followed(PARKING, VISIT, ...edits.map(visit))).toBe(edits.at(-1));
});

test("a row that is deleted is not replaced by its neighbour, and a new price is followed", () => {
  const prices = (...rows: string[]) => `Our prices.\n\n${rows.map((row) => `- ${row} a month`).join("\n")}`;
  const first = prices("Adult membership is £20", "Child membership is £20", "Student membership is £12");
  const quote = "Adult membership is £20 a month";
  expect(followed(quote, first, prices("Child membership is £20", "Student membership is £12"))).toBeUndefined();
  expect(followed(quote, first, first.replace("£20", "£25"))).toBe("- Adult membership is £25 a month");
});

test("the same words under another heading do not take over from the edited ones", () => {
  const body = (studio: string) =>
    `## Hall\n\nSeats 80.\n\nIt costs £20 an hour.\n\nIt has a stage.\n\n## Studio\n\nSeats 12.\n\n${studio}`;
  const first = body("It costs £20 an hour.");
  expect(followed("It costs £20 an hour.", first, first.replace("£20", "£30"))).toBe("It costs £30 an hour.");
});

test("Chinese is followed too", () => {
  const body = "我们在文三路。\n\n停车免费，车位在楼后。\n\n公交直达门口。";
  expect(followed("停车免费", body, body.replace("免费", "每小时五元"))).toBe("停车每小时五元，车位在楼后。");
});
