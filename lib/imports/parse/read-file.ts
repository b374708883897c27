import type { Text } from "@/lib/contracts/locale";
import { fileTypeOf } from "../file-types";
import type { FoundArticle } from "../reading";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import type { Repeats } from "../repeats";
import { decodeText } from "./decode-text";
import { placeOf } from "./file-place";
import { fillPermalink } from "./permalink";

export type FileInput = {
  permalink: string;
  encoding: string;
  path: string;
  bytes: Uint8Array;
  charset?: string;
  repeats?: Repeats;
};

export type Document = Omit<FoundArticle, "slug" | "published">;

/** A document is one part. A sheet has one for each row, which `key` and `label` tell apart. */
export type FilePart = { key?: string; label?: string } & ({ found: FoundArticle } | { reason: Text });

/** Each parser is loaded when a file of its type turns up. */
export async function readFile(input: FileInput): Promise<FilePart[]> {
  const { path, bytes, permalink } = input;
  const place = placeOf(path);
  const document = ({ title, ...rest }: Document): FilePart[] => [
    { found: { ...rest, title: title || place.title, slug: place.slug, published: !place.isDraft } },
  ];
  if (bytes.length === 0) throw new Refusal(REASONS.empty);
  switch (fileTypeOf(path)) {
    case "markdown": {
      const { readMarkdown } = await import("./read-markdown");
      return [{ found: await readMarkdown(decodeText(bytes, input), place, permalink, /\.mdx$/i.test(path)) }];
    }
    case "html": {
      const { readHtml } = await import("./html/read-html");
      const url = fillPermalink(permalink, place, {});
      const page = readHtml(decodeText(bytes, { ...input, markup: true }), url, input.repeats);
      if (page.problem && page.problem !== "listing") throw new Refusal(REASONS[page.problem]);
      return document({ ...page.content, url: url ?? page.canonical });
    }
    case "text":
      return document((await import("./read-plain-text")).readPlainText(decodeText(bytes, input)));
    case "pdf":
      return document(await (await import("./pdf/read-pdf")).readPdf(bytes));
    case "docx":
      return document(await (await import("./word/read-docx")).readDocx(bytes));
    case "csv":
      return (await import("./sheets/read-csv")).readCsv(decodeText(bytes, input));
    case "xlsx":
      return (await import("./sheets/read-xlsx")).readXlsx(bytes);
    default:
      throw new Refusal(REASONS.unsupported);
  }
}
