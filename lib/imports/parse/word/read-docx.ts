import mammoth from "mammoth";
import { oneLine } from "../../text";
import { officeParts, packed } from "../archive";
import { findLosses } from "../find-losses";
import { all, parseFragment } from "../html/parse-html";
import { toMarkdown } from "../html/to-markdown";
import type { Document } from "../read-file";
import { readsAsTitle } from "../read-plain-text";
import { titleOf } from "../title-of";
import { asShown } from "./as-shown";
import { restoreLists } from "./restore-lists";

export async function readDocx(bytes: Uint8Array): Promise<Document> {
  const { parts, text, warnings } = asShown(await officeParts(bytes));
  const { value } = await mammoth.convertToHtml(
    { buffer: packed(parts) },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh", "p.Title => h1:fresh"],
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  const root = parseFragment(value);
  restoreLists(root);
  for (const wayBack of all(root, 'a[href^="#footnote-ref"], a[href^="#endnote-ref"]')) wayBack.remove();
  const [first, second] = [...root.children].filter((block) => oneLine(block.textContent));
  const line = oneLine(first?.textContent);
  // Many people make a title by making a line bold.
  const isBold = oneLine(first?.querySelector("strong")?.textContent) === line && first?.tagName === "P";
  const isTitle = second && (/^H[12]$/.test(first?.tagName ?? "") || (isBold && readsAsTitle(line)));
  if (isTitle) first?.remove();
  const title = isTitle && first ? titleOf(first.innerHTML) : "";
  const body = toMarkdown(root);
  return { title, body, warnings: [...findLosses(text, `${title}\n${body}`), ...warnings] };
}
