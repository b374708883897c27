import { all } from "../html/parse-html";
import { LABEL } from "./numbering";

/** Plain numbers become lists that start where they should. Any other label, such as "4.2" or "(b)", stays as text. */
export function restoreLists(root: Element): void {
  // The converter wraps an indented bullet in an empty item for each level above it.
  for (const list of all(root, "li > ul:only-child")) {
    const item = list.parentElement;
    if (item?.childNodes.length === 1) item.replaceWith(...list.children);
  }
  for (const block of all(root, "p, li, h1, h2, h3, h4, h5, h6")) {
    const [, depth, label = ""] = LABEL.exec(block.innerHTML) ?? [];
    if (depth === undefined) continue;
    const number = block.tagName === "P" ? /^(\d{1,9})[.)]$/.exec(label)?.[1] : undefined;
    block.innerHTML = block.innerHTML.replace(LABEL, () => (number || !label ? "" : `${label} `));
    const above = block.previousElementSibling;
    const parent = depth !== "0" && above?.tagName === "OL" ? above.lastElementChild : null;
    if (block.tagName === "P") parent?.append(block);
    if (number) intoList(block, Number(number));
  }
}

function intoList(paragraph: Element, number: number): void {
  const above = paragraph.previousElementSibling;
  const item = paragraph.ownerDocument.createElement("li");
  item.append(...paragraph.childNodes);
  const goesOn = above?.tagName === "OL" && Number(above.getAttribute("start")) + above.children.length === number;
  const list = goesOn ? above : paragraph.ownerDocument.createElement("ol");
  if (!goesOn) list.setAttribute("start", String(number));
  list.append(item);
  if (goesOn) paragraph.remove();
  else paragraph.replaceWith(list);
}
