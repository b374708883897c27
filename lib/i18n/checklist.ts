import { defineMessages } from "@/lib/contracts/define-messages";
import { MEASURED_FIGURES } from "@/lib/contracts/measured-figures";

const { builtIn, model } = MEASURED_FIGURES;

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
      model: [
        "Connect a model (optional)",
        `Without one, ${builtIn.useful} of 100 questions that a site covers get a useful answer; with a capable one, ${model.useful}.`,
      ],
      notification: [
        "Add a notification",
        "So that a booking or a handoff reaches you. It is done once a test has arrived.",
      ],
      snippet: ["Put the widget on your site", "Paste one line, allow your site's address, and open the chat there."],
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
      model: [
        "连接模型（可选）",
        `网站写过的问题，不用模型时每 100 个有 ${builtIn.useful} 个得到有用的回答，用较强的模型则有 ${model.useful} 个。`,
      ],
      notification: ["添加通知", "有预约或转人工时能及时找到你。测试消息发送成功即算完成。"],
      snippet: ["把聊天窗口放到网站上", "粘贴一行代码，允许你的网站地址，再到网站上打开一次聊天窗口。"],
    },
  },
});
