import mammoth from "mammoth";
import { oneLine } from "../text";
import { officeText } from "./archive";
import { parseFragment } from "./html/parse-html";
import { toMarkdown } from "./html/to-markdown";
import { readsAsTitle } from "./read-plain-text";

export async function readDocx(bytes: Uint8Array): Promise<{ title: string; body: string }> {
  const { value } = await mammoth.convertToHtml(
    { buffer: await officeText(bytes) },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh", "p.Title => h1:fresh"],
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  const root = parseFragment(value);
  const [first, second] = [...root.children].filter((block) => oneLine(block.textContent));
  const line = oneLine(first?.textContent);
  // Many people make a title by making a line bold.
  const isBold = oneLine(first?.querySelector("strong")?.textContent) === line && first?.tagName === "P";
  const isTitle = second && (/^H[12]$/.test(first?.tagName ?? "") || (isBold && readsAsTitle(line)));
  if (isTitle) first?.remove();
  return { title: isTitle ? line : "", body: toMarkdown(root) };
}
