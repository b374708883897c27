import { defineMessages } from "@/lib/contracts/define-messages";

export const savedReplyMessages = defineMessages({
  en: {
    title: "Saved replies",
    description: "Shared by the whole team. Type / in the reply box to use one.",
    none: "No saved replies yet",
    noneHint: "Add the things that you write again and again, such as opening hours or how to return an order.",
    name: "Name",
    nameHint: "What you will type after / to find it. Visitors do not see it.",
    text: "Reply",
    confirmDelete: (name: string) => `Delete “${name}”?`,
    deleteConsequence: "It goes for the whole team. Replies that were already sent stay as they are.",
    pickHint: "↑ ↓ to choose, Enter to insert, Esc to close.",
    noMatch:
      "No saved reply matches. Add one under Saved replies, above the list, or press Esc to keep what you typed.",
  },
  zh: {
    title: "快捷回复",
    description: "全团队共用。在回复框输入 / 即可调用。",
    none: "还没有快捷回复",
    noneHint: "把经常要写的话存在这里，比如营业时间、退货方法。",
    name: "名称",
    nameHint: "在 / 后输入名称即可找到，访客看不到。",
    text: "回复内容",
    confirmDelete: (name) => `删除“${name}”？`,
    deleteConsequence: "全团队都将无法再使用，已发出的回复不受影响。",
    pickHint: "↑ ↓ 选择，Enter 插入，Esc 关闭。",
    noMatch: "没有匹配的快捷回复。可在列表上方的“快捷回复”中添加，或按 Esc 保留已输入的内容。",
  },
});
