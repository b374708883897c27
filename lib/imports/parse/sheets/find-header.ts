const HEADER_ROWS = 30;

/** In order of preference, where a sheet has two columns of one kind. */
const NAMES = {
  title:
    "question questions q faq 问题 問題 标准问题 标准问 常见问题 常見問題 问 問 提问 title 标题 標題 文章标题 题目 subject heading 主题",
  body: "answer answers a 答案 回答 标准答案 答 解答 答复 回复 回覆 response reply body 正文 content contents 内容 內容 文章内容 text",
  summary: "summary 摘要 description 简介 描述 excerpt",
  url: "url link 链接 連結 网址 網址 原文链接",
  slug: "slug 标识",
  published: "published 发布 已发布 是否发布",
};

export type Column = keyof typeof NAMES;
export type Header = { row: number; names: string[]; columns: Partial<Record<Column, number>> };

/** The first row that names a title and a body, whatever stands above it. */
export function findHeader(rows: string[][]): Header | undefined {
  const filled = rows.flatMap((cells, row) => (cells.some((cell) => cell.trim()) ? [{ cells, row }] : []));
  return filled
    .slice(0, HEADER_ROWS)
    .map(({ cells, row }) => ({ row, names: cells.map((cell) => cell.trim()), columns: columnsOf(cells) }))
    .find(({ columns: { title, body } }) => title !== undefined && body !== undefined && title !== body);
}

function columnsOf(cells: string[]): Header["columns"] {
  const spellings = cells.map(spellingsOf);
  const found = Object.entries(NAMES).flatMap(([column, names]) => {
    const places = names.split(" ").map((name) => spellings.findIndex((spelt) => spelt.includes(name)));
    const place = places.find((index) => index >= 0);
    return place === undefined ? [] : [[column, place]];
  });
  return Object.fromEntries(found);
}

/** "问题（必填）", "Question *", "article_title" and "问题 / Question" each name their column. */
export function spellingsOf(cell: string): string[] {
  const bare = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[([【].*?[)\]】]/g, "");
  const words = (bare.match(/\p{Script=Han}+|[a-z\d]+/gu) ?? []).filter((word) => !/^(article|page|the)$/.test(word));
  const [first = "", second = ""] = words;
  const isBilingual = words.length === 2 && /^\p{Script=Han}/u.test(first) !== /^\p{Script=Han}/u.test(second);
  return isBilingual && !/id|\d/.test(first + second) ? words : [words.join("").replace(/(?<=.)text$/, "")];
}
