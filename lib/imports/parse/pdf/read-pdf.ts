import { getDocumentProxy, getMeta } from "unpdf";
import { packagePath } from "@/lib/config/package-path";
import type { ImportWarning } from "@/lib/contracts/imports";
import { REASONS } from "../../reasons";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text";
import { parseFragment } from "../html/parse-html";
import { toMarkdown } from "../html/to-markdown";
import type { Document } from "../read-file";
import { readsAsTitle } from "../read-plain-text";
import { titleOf } from "../title-of";
import { blocksToHtml, filledCells, isHeading } from "./blocks-to-html";
import { joinParts, type Paragraph } from "./join-parts";
import { layOut } from "./lay-out";
import { lossesOf } from "./losses";
import { findMargins, type Sheet } from "./margins";
import { readSheet } from "./read-sheet";
import { spaced, usualSize } from "./shapes";
import type { Table } from "./table-grid";

const MADE_UP_TITLE = /^(untitled|anonymous|about:|microsoft |\(anonymous|无标题|未命名)|\.\w{3,4}$/i;

export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const { sheets, stated } = await openPdf(bytes);
  const margins = findMargins(sheets);
  const pages = sheets.map(({ phrases, rules }) => ({ rules, phrases: phrases.filter((one) => !margins.has(one)) }));
  const kept = pages.flatMap(({ phrases }) => phrases);
  const bodySize = usualSize(kept);
  // The odd line runs into the margin.
  const right = kept.map(({ to }) => to).sort((one, other) => other - one)[Math.floor(kept.length / 50)] ?? 0;
  const blocks = joinParts(pages.flatMap(({ phrases, rules }) => layOut(phrases, rules, { right, isColumn: false })));
  if (blocks.length === 0) throw new Refusal(REASONS.scannedPdf);

  const given = MADE_UP_TITLE.test(stated) ? "" : stated;
  const opening = openingTitle(blocks, given, bodySize);
  const markdownOf = (some: (Paragraph | Table)[]): string => toMarkdown(parseFragment(blocksToHtml(some, bodySize)));
  const body = markdownOf(blocks.slice(opening ? 1 : 0));
  const title = opening ? titleOf(opening.html) : given;
  const unsure = blocks.flatMap((block): ImportWarning[] => {
    if (!("rows" in block) || !block.isUnsure) return [];
    const source = block.rows.map((row) => spaced(filledCells(row)).text).join("\n");
    return [{ kind: "tableUnread", source, article: markdownOf([block]) }];
  });
  return { title, body, warnings: [...unsure, ...lossesOf(sheets, margins, `${title}\n${body}`)] };
}

async function openPdf(bytes: Uint8Array): Promise<{ sheets: Sheet[]; stated: string }> {
  // Without the character maps, Chinese in a font that is named but not embedded reads as nothing.
  const maps = { cMapUrl: `${packagePath("dist", "cmaps")}/`, cMapPacked: true };
  // No picture is unpacked.
  const options = { ...maps, verbosity: 0, maxImageSize: 0 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: Error) => {
    throw new Refusal(error.name === "PasswordException" ? REASONS.encryptedPdf : REASONS.damaged);
  });
  try {
    const sheets: Sheet[] = [];
    for (let number = 1; number <= pdf.numPages; number++) sheets.push(await readSheet(await pdf.getPage(number)));
    return { sheets, stated: oneLine(String((await getMeta(pdf)).info.Title ?? "")) };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function openingTitle([first, second]: (Paragraph | Table)[], given: string, bodySize: number): Paragraph | undefined {
  if (!first || !second || "rows" in first || !readsAsTitle(first.text)) return undefined;
  return isHeading(first, bodySize) || !given || given === first.text ? first : undefined;
}
