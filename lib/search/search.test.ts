import fc from "fast-check";
import { expect, test } from "vitest";
import { cutPassages } from "./cut-passages";
import { libraryOf } from "./library-of";

function sentencesOf(body: string) {
  return [...cutPassages(body)].flatMap(({ sentences }) => sentences.map(({ start, end }) => body.slice(start, end)));
}

test.each([
  ["Dr. Lee charges £4.50 a mile. Ask first!", ["Dr. Lee charges £4.50 a mile.", "Ask first!"]],
  ["他说：“周一休息。”周二照常。", ["他说：“周一休息。”", "周二照常。"]],
  ["See [Fees. Terms](/a.b) first. Then call.", ["See [Fees. Terms](/a.b) first.", "Then call."]],
  ["# Set-up\r\n\r\n```\r\nrun. This\r\n```", ["```\r\nrun. This\r\n```"]],
])("the sentences of %j", (body, sentences) => {
  expect(sentencesOf(body)).toEqual(sentences);
});

test("no body is cut into a blank sentence or through a character", () => {
  const piece = fc.constantFrom(
    "word ",
    "字",
    "🙂".repeat(130),
    ". ",
    "。",
    "\n",
    "\n\n",
    "- ",
    "# ",
    "|",
    "```",
    "**",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) =>
      sentencesOf(pieces.join("")).every((sentence) => sentence.trim() !== "" && sentence.isWellFormed()),
    ),
    { seed: 1, numRuns: 300 },
  );
});

const ARTICLES = [
  { slug: "delivery", title: "Delivery", body: "Parcels are delivered within three days." },
  { slug: "fapiao", title: "發票", body: "我們可以開具電子發票。" },
  { slug: "tingche", title: "交通", body: "门口有免费停车场。" },
];

test.each([
  ["delivering a PARCEL", "delivery"],
  ["电子发票", "fapiao"],
  ["停車場", "tingche"],
  ["ｐａｒｃｅｌｓ", "delivery"],
])("%s finds %s", (query, slug) => {
  expect(libraryOf(ARTICLES).findArticles(query, 1)).toMatchObject([{ slug }]);
});

test("an article's old words go with its old text", () => {
  const library = libraryOf([...ARTICLES, { slug: "delivery", title: "Collection", body: "Fetch it from the depot." }]);
  expect(library.findPassages("parcels", 3)).toEqual([]);
  expect(library.findPassages("depot", 3)).toMatchObject([{ article: { body: "Fetch it from the depot." } }]);
});
