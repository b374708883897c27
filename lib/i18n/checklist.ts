import { defineMessages } from "./define-messages";

export const checklistMessages = defineMessages({
  en: {
    title: "Set up your front desk",
    progress: (done: number, all: number) => `${done} of ${all} done`,
    dismiss: "Hide",
    done: "Done",
    steps: {
      site: ["Name your site and give its contact details", "Visitors see them whenever the assistant cannot help."],
      place: ["Check the time zone and phone region", "They decide how times and phone numbers are read."],
      articles: ["Import your site", "Paste its address or drop files. The sample then unpublishes itself."],
      question: ["Ask a test question", "See the reply, and how the assistant got there."],
      model: ["Connect a model (optional)", "Without one, answers are your own sentences, quoted."],
      notification: ["Add a notification", "So that a booking or a handoff reaches you."],
      snippet: ["Put the widget on your site", "Paste one line, and allow your site's address."],
    },
  },
  zh: {
    title: "设置你的前台",
    progress: (done: number, all: number) => `已完成 ${done} / ${all}`,
    dismiss: "隐藏",
    done: "已完成",
    steps: {
      site: ["填写网站名称和联系方式", "助手帮不上忙时，访客会看到这些信息。"],
      place: ["确认时区和电话所在地区", "它们决定如何理解时间和电话号码。"],
      articles: ["导入你的网站", "粘贴网址或拖入文件，示例内容随即自动下线。"],
      question: ["试问一个问题", "看看回复，以及助手的处理过程。"],
      model: ["连接模型（可选）", "不连接模型时，回答就是引用你的原文。"],
      notification: ["添加通知", "有预约或转人工时能及时找到你。"],
      snippet: ["把聊天窗口放到网站上", "粘贴一行代码，并允许你的网站地址。"],
    },
  },
});
