import type { Text } from "@/lib/contracts/locale";

const text = (en: string, zh: string): Text => ({ en, zh });

/** Why a part of a file was left out, or the file could not be read. */
export const FILE_REASONS = {
  hiddenSheet: text("The sheet is hidden, so it was left out.", "这个工作表是隐藏的，因此未导入。"),
  hiddenRows: (rows: string) => text(`Hidden rows were left out: ${rows}.`, `以下隐藏的行未导入：${rows}。`),
  hiddenColumns: (columns: string) =>
    text(`Hidden columns were left out: ${columns}.`, `以下隐藏的列未导入：${columns}。`),
  hiddenCells: (cells: string) => text(`Hidden cells were left out: ${cells}.`, `以下隐藏的单元格未导入：${cells}。`),
  struckRow: text(
    "Its question or answer is struck out, so it was left out.",
    "这一行的问题或答案已划掉，因此未导入。",
  ),
  frontMatter: (line: string | undefined) =>
    text(
      `The settings at the top of the file (its front matter) have a mistake${line ? ` at or just before “${line}”` : ""}. Check that each quote and bracket is closed, that no name is there twice, and that text with a colon is in quotes.`,
      `文件开头的设置（front matter）有误${line ? `，位置在“${line}”或它的前面` : ""}。请检查引号和括号是否成对、名称是否重复，以及含冒号的文字是否加了引号。`,
    ),
};
