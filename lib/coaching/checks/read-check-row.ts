import { type CheckInput, checkInput, EXPECTATIONS, type Expectation } from "@/lib/contracts/checks";
import type { Text } from "@/lib/contracts/locale";
import { check } from "@/lib/http/validate";
import { clip, oneLine } from "@/lib/imports/text";
import { foldText } from "@/lib/search/fold-text";
import type { Library } from "@/lib/search/library";

const namesOf = (list: string): string[] => list.trim().split(/\s+/);

export const CHECK_COLUMNS = {
  question: namesOf(`question questions q testquestion visitorquestion customerquestion message query
    问题 問題 测试问题 访客问题 客户问题 标准问题 常见问题 提问 问法 问`),
  expect: namesOf(`expect expected expectation expectedoutcome expectedresult outcome result shouldget type kind
    预期 预期结果 期望 期望结果 应得结果 结果 类型 預期 預期結果`),
  page: namesOf("page article slug url link source expectedsource cites 页面 预期页面 文章 来源 链接 网址 标识 頁面"),
  contains: namesOf(`contains mustcontain shouldcontain answercontains mustsay words keywords expectedanswer answer a
    包含 应包含 回答应包含 应包含的文字 关键词 预期答案 期望答案 标准答案 答案 回答 答`),
};

const OUTCOMES: Record<Expectation, string[]> = {
  answer: namesOf("answer answered answers 回答 答案 应回答 有答案"),
  stop: namesOf("stop stopped noanswer unanswered 停止 不回答 不作答 未回答 没有答案 答不上"),
  handoff: namesOf("handoff handover person human staff 转人工 人工 转交 交给真人 真人"),
};

/** A row as a check, or why it is none. */
export function readCheckRow(cells: Record<string, string>, library: Library): CheckInput | { reason: Text } {
  const { question = "", expect = "", page = "", contains = "" } = cells;
  if (!question) return { reason: { en: "The row has no question.", zh: "这一行没有问题。" } };
  const outcome = expect ? outcomeOf(expect) : undefined;
  if (expect && !outcome) {
    return {
      reason: {
        en: `“${shown(expect)}” is no outcome. Use answer, stop or handoff, and put words to look for in a column named Contains.`,
        zh: `“${shown(expect)}”不是一种结果。请填“回答”“不作答”或“转人工”；要查找的文字请放在名为“应包含”的列里。`,
      },
    };
  }
  const slug = page ? slugOf(page, library) : undefined;
  if (page && !slug) {
    return {
      reason: {
        en: `“${shown(page)}” is not the title, address or slug of one published page.`,
        zh: `“${shown(page)}”不是某一个已发布页面的标题、网址或标识。`,
      },
    };
  }
  // A lone column of expected answers also says which questions should get none.
  const inPlaceOfWords = "expect" in cells ? undefined : outcomeOf(contains);
  const words = inPlaceOfWords ? undefined : contains || undefined;
  const read = check(checkInput, { question, expect: outcome ?? inPlaceOfWords, slug, contains: words });
  return read.fields ? { reason: Object.values(read.fields)[0]! } : read.data;
}

function outcomeOf(cell: string): Expectation | undefined {
  const word = foldText(cell).replace(/^an? |\P{L}/gu, "");
  return EXPECTATIONS.find((outcome) => OUTCOMES[outcome].includes(word));
}

function slugOf(page: string, library: Library): string | undefined {
  const [titled, ...namesakes] = library.titled(page);
  const address = page.replace(/^www\./i, "https://www.");
  return (library.read(page) ?? library.atAddress(address) ?? (namesakes.length === 0 ? titled : undefined))?.card.slug;
}

function shown(cell: string): string {
  return clip(oneLine(cell), 60);
}
