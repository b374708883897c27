import { beforeEach, describe, expect, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { untilEmbedded, useLocalModels } from "@/tests/support/local-models";
import { publish, stepsOf, useModelSite } from "@/tests/support/model-site";

useDatabase();

const PARKING = "Parking is free behind the hall.";
const SITE = {
  visit: { title: "Visit", body: `We are on Mill Lane.\n\n## Cars\n\n${PARKING}\n\n## Buses\n\nThe 12 stops outside.` },
  classes: { title: "Classes", body: "A pottery class costs £30 and lasts two hours. Clay is included." },
  shop: { title: "Shop", body: "We sell mugs, bowls and gift cards. Orders are posted within three days." },
  fair: { title: "Summer fair", body: "Dogs are welcome at the summer fair." },
};
const FRANCE = { questions: ["Do you deliver to France?"], text: "Yes, for £9. It takes a week." };
const DOG = { questions: ["Can I bring my dog?"], text: "Yes, on a lead. Animals of any size may come in." };

const teach = async (kind: string, body: object) => (await admin("POST", `/api/admin/${kind}`, body)).body;
const ask = async (message: string) => (await newVisitor()).say(message);

beforeEach(() => publish(SITE));

function inEitherSearch() {
  test("other wordings get the approved answer, and near neighbours do not", async () => {
    await teach("answers", FRANCE);
    await teach("answers", { questions: ["周六可以上课吗"], text: "可以，周六上午十点有一节。" });
    for (const message of ["hi, can you deliver to france please", "delivery to France?"])
      expect((await ask(message)).text, message).toBe(FRANCE.text);
    expect((await ask("请问周六能上课吗？")).text).toContain("上午十点");
    for (const message of [
      "Do you deliver to Ireland?",
      "do you deliver to spain",
      "周日可以上课吗",
      "Is clay included?",
    ])
      expect(await stepsOf(await ask(message), "taught"), message).toEqual([]);
  });

  test("a topic goes to a person, though the site has an answer", async () => {
    await teach("topics", { questions: ["I want to buy gift cards for my company", "bulk order of gift cards"] });
    expect(await ask("can our company order gift cards in bulk")).toMatchObject({ kind: "handoff", citations: [] });
    expect(await db().handoff.findMany()).toMatchObject([{ reason: "topic" }]);
    expect((await ask("How much is a pottery class?")).kind).toBe("answer");
  });

  test("a blocked page is neither quoted nor offered for that question, and still answers others", async () => {
    expect((await ask("Are dogs welcome?")).citations).toMatchObject([{ slug: "fair" }]);
    const { id } = await teach("blocks", { questions: ["Are dogs welcome?"], slug: "fair" });
    for (const message of ["Are dogs welcome?", "is my dog welcome"]) {
      const reply = await ask(message);
      expect(JSON.stringify(reply)).not.toContain("fair");
      expect(await stepsOf(reply, "taught")).toMatchObject([{ kind: "block", id }]);
    }
    expect((await ask("Summer fair")).citations).toMatchObject([{ slug: "fair" }]);
  });
}

describe("by words", () => {
  inEitherSearch();

  test("a written answer holds at once, is cited without a slug, and ends when it is deleted", async () => {
    await ask(FRANCE.questions[0]!);
    const { id } = await teach("answers", FRANCE);
    const reply = await ask("do you deliver to FRANCE");
    expect(reply).toMatchObject({ kind: "answer", text: FRANCE.text });
    expect(reply.citations).toEqual([{ slug: null, url: null, title: "Answer from the team", quote: FRANCE.text }]);
    expect(await stepsOf(reply, "taught")).toEqual([{ type: "taught", kind: "answer", id, by: "wording", score: 1 }]);
    await admin("DELETE", `/api/admin/answers/${id}`);
    expect((await ask(FRANCE.questions[0]!)).kind).not.toBe("answer");
  });

  test("it comes before an article and a guessed intent, and after an emergency", async () => {
    const questions = ["How much is a pottery class?", "Can you give me a discount?", "my husband is not breathing"];
    await teach("answers", { questions, text: "Ask at the desk." });
    const replies = [await ask(questions[0]!), await ask(questions[1]!), await ask(questions[2]!)];
    expect(replies.map(({ kind, also }) => also ?? kind)).toEqual(["answer", "answer", "handoff"]);
    expect(replies[0].text).toBe("Ask at the desk.");
  });

  test("of two fixes for one question the later holds, for other wordings too", async () => {
    await teach("answers", FRANCE);
    await teach("answers", { ...FRANCE, text: "Not any more." });
    expect((await ask("can you deliver to france please")).text).toBe("Not any more.");
    await teach("topics", { questions: FRANCE.questions });
    expect((await ask(FRANCE.questions[0]!)).kind).toBe("handoff");
  });

  test("a tied answer follows its article, and is not served once its passage or page is gone", async () => {
    const question = "Where do I leave the motor?";
    const { id } = await teach("answers", { questions: [question], passage: { slug: "visit", quote: PARKING } });
    const edit = (to: string, published = true) =>
      admin("PUT", "/api/admin/articles/visit", {
        title: "Visit",
        body: SITE.visit.body.replace(PARKING, to),
        published,
      });
    for (const text of [PARKING, "Parking costs £2 behind the hall.", "A space costs £2 in the yard."]) {
      await edit(text);
      expect((await ask(question)).citations).toMatchObject([{ slug: "visit", quote: expect.stringContaining(text) }]);
    }
    await edit("A space costs £2 in the yard.", false);
    expect(await stepsOf(await ask(question), "taught")).toMatchObject([{ id, flag: "page-gone" }]);
    await edit("");
    const reply = await ask(question);
    expect([reply.kind, await stepsOf(reply, "taught")]).toMatchObject(["stop", [{ id, flag: "passage-gone" }]]);
  });

  test("blocking a page also stops an answer tied to it, for that question", async () => {
    await teach("answers", { questions: ["Is parking free?"], passage: { slug: "visit", quote: PARKING } });
    await teach("blocks", { questions: ["Is bike parking free?"], slug: "visit" });
    expect((await ask("Is bike parking free?")).citations).toEqual([]);
    expect((await ask("Is parking free?")).text).toContain(PARKING);
  });

  test("the rest of a message is still answered or handed off", async () => {
    await teach("answers", FRANCE);
    const both = await ask("Do you deliver to France? How much is a pottery class?");
    expect(both.citations.map(({ slug }: any) => slug)).toEqual([null, "classes"]);
    const mixed = await ask("Do you deliver to France? And can you give me a discount?");
    expect(mixed).toMatchObject({ kind: "answer", also: "handoff", citations: [{ quote: FRANCE.text }] });
  });

  test("an erased wording serves no more", async () => {
    const visitor = await newVisitor();
    const text = "Do you fire other people's vases?";
    await teach("answers", { questions: [{ text, messageId: (await visitor.say(text)).id }], text: "We do." });
    expect((await ask(text)).text).toBe("We do.");
    await db().conversation.delete({ where: { id: visitor.conversationId } });
    expect((await ask(text)).kind).not.toBe("answer");
  });

  test("a turn reads no lesson unless one has changed", async () => {
    await teach("answers", FRANCE);
    await ask("Is parking free?");
    const read = vi.spyOn(db().lesson, "findMany");
    await ask(FRANCE.questions[0]!);
    expect(read).not.toHaveBeenCalled();
    // As another instance would write it.
    await db().lesson.updateMany({ data: { text: "Not this month." } });
    expect([(await ask(FRANCE.questions[0]!)).text, read.mock.calls.length]).toEqual(["Not this month.", 1]);
    read.mockRestore();
  });
});

describe("by meaning", () => {
  useLocalModels();
  beforeEach(untilEmbedded);
  inEitherSearch();

  test("a wording with no word in common gets the answer", async () => {
    const { id } = await teach("answers", DOG);
    const reply = await ask("pets ok?");
    expect([reply.text, await stepsOf(reply, "taught")]).toMatchObject([DOG.text, [{ id, by: "meaning" }]]);
  });

  test.each([
    ["Can I rent the studio?", "Yes, at £20 an hour.", "hire a room", "Can I rent a kiln?"],
    ["Do you treat cats?", "Yes, on any weekday.", "can i bring my kitten in", "Do you treat dogs?"],
    ["Is there a lift?", "No, but all classes are at street level.", "do you have an elevator", "Is there a cafe?"],
    ["小孩能参加吗", "六岁以上可以，需要家长陪同。", "我儿子八岁 能来学不", "老人有优惠吗"],
  ])("%s serves a free rewording, and not another question", async (question, text, reworded, other) => {
    await teach("answers", { questions: [question], text });
    expect((await ask(reworded)).text).toBe(text);
    expect((await ask(other)).text).not.toContain(text);
  });

  test("an unlikely lesson gives way to the site's own answer, and takes no second question", async () => {
    const text = "We have six tables and a bench outside.";
    await teach("answers", { questions: ["Is there anywhere to sit?"], text });
    expect((await ask("where do i park")).citations).toMatchObject([{ slug: "visit" }]);
    const both = await ask("where can i sit and where is the shop");
    expect([both.text, await stepsOf(both, "taught")]).toMatchObject([expect.stringContaining(text), [{}]]);
  });

  test("an answer in another script is given only for a clear match", async () => {
    const text = "课上做的面包都可以带回家。";
    await teach("answers", { questions: ["做的面包能带走吗"], text });
    expect((await ask("can I take the bread that I bake home")).text).toContain(text);
    expect((await ask("do you deliver cakes to homes")).text).not.toContain(text);
  });

  test("the passage that an answer was written to replace is not quoted beside it", async () => {
    const text = "£45, from January.";
    await teach("answers", { questions: ["How much is a pottery class?"], text });
    for (const message of ["what do lessons cost", "price of pottery", "is a class expensive"])
      expect((await ask(message)).text, message).toBe(text);
  });

  test("a request that is only near an approved answer still reaches a person", async () => {
    await teach("answers", { questions: ["Are you open in the evening?"], text: "Until nine on weekdays." });
    const reply = await ask("could you fit me in tomorrow evening at 8");
    expect(reply).toMatchObject({ text: expect.stringContaining("Until nine"), also: "handoff" });
  });
});

describe("with a model", () => {
  const model = useModelSite();

  test("an approved answer needs no call, and a blocked page is not shown to the model", async () => {
    await teach("answers", FRANCE);
    expect([(await ask("can you deliver to france please")).text, model.calls]).toEqual([FRANCE.text, []]);
    await teach("blocks", { questions: ["Are dogs welcome?"], slug: "fair" });
    await ask("Are dogs welcome?");
    expect(JSON.stringify(model.calls)).toContain("pottery");
    expect(JSON.stringify(model.calls)).not.toContain("summer fair");
  });
});
