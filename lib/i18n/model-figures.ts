import { defineMessages } from "@/lib/contracts/define-messages";

export const modelFigureMessages = defineMessages({
  en: {
    title: "What a model adds",
    description:
      "With no model, the assistant quotes your pages when it is sure, and otherwise shows passages that may help. A model answers more questions, in short sentences of its own and in the visitor's language.",
    outOf: "Out of 100",
    builtIn: "No model",
    model: "A capable model",
    figures: {
      useful: "Questions that the site covers: answered usefully",
      shown: "Those questions: not answered, but shown the right page",
      right: "Answers given: right",
    },
    method:
      "Measured on real organisations' sites, with model-written questions and labels. The model's column comes from stored, model-written replies; a small model may do worse. Your site will differ, so try it in the playground.",
  },
  zh: {
    title: "模型能带来什么",
    description:
      "不用模型时，助手有把握才引用你的原文，否则给出也许有帮助的段落。模型能回答更多问题，并用访客的语言写成简短的句子。",
    outOf: "每 100 个中",
    builtIn: "不用模型",
    model: "较强的模型",
    figures: {
      useful: "网站写过的问题：得到有用的回答",
      shown: "这些问题中：未作答，但给出了正确的页面",
      right: "给出的回答：正确",
    },
    method:
      "在真实机构的网站上测得，问题和标注由模型编写。模型一栏来自事先保存的、由模型写成的回复，较小的模型可能达不到。你的网站会有所不同，请实际试问。",
  },
});
