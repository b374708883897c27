import { defineMessages } from "@/lib/contracts/define-messages";
import type { Text } from "@/lib/contracts/locale";

/** What stands around a reply in a messaging app, and in place of a message that is not text. */
export const doorWords = defineMessages({
  en: {
    source: "Source:",
    colon: ": ",
    semicolon: "; ",
    byNumber: "Reply with a number:",
    byWords: (choices: string[]) => `You can reply ${choices.map((choice) => `“${choice}”`).join(" or ")}.`,
    fromStaff: "From the team: ",
    more: "(There is more. Send “?” to get it.)",
    stillWorking: "I am still looking. Send “?” in a few seconds to get the answer.",
    withStaff: "The team has your message. Send “?” later to get their answer.",
    nothingNew: "There is no new reply yet.",
    fileNotKept: {
      unreachable: "(WeChat did not hand it over. Ask them to send it another way.)",
      unsupported: (limit: string) => `(Not kept: only pictures and PDFs up to ${limit} are.)`,
      total: (limit: string) => `(Not kept: their files would pass the total of ${limit}.)`,
    },
    kinds: {
      image: "[Picture]",
      voice: "[Voice message]",
      video: "[Video]",
      file: "[File]",
      location: "[Location]",
      link: "[Link]",
      other: "[A message that cannot be shown]",
    },
  },
  zh: {
    source: "来源：",
    colon: "：",
    semicolon: "；",
    byNumber: "回复序号即可：",
    byWords: (choices: string[]) => `可以回复${choices.map((choice) => `“${choice}”`).join("或")}。`,
    fromStaff: "工作人员：",
    more: "（后面还有，发一个“？”继续看。）",
    stillWorking: "我还在查，过几秒发一个“？”就能看到答案。",
    withStaff: "消息已转给工作人员，稍后发一个“？”查看答复。",
    nothingNew: "暂时还没有新的回复。",
    fileNotKept: {
      unreachable: "（未能从微信取回，请对方换一种方式发送。）",
      unsupported: (limit: string) => `（未保存：只保存 ${limit} 以内的图片和 PDF。）`,
      total: (limit: string) => `（未保存：对方的文件合计会超过 ${limit}。）`,
    },
    kinds: {
      image: "[图片]",
      voice: "[语音]",
      video: "[视频]",
      file: "[文件]",
      location: "[位置]",
      link: "[链接]",
      other: "[无法显示的消息]",
    },
  },
});

/** Why a reply has not left, for staff. */
export const DOOR_CAUSES = {
  spent: {
    en: "The messages that WeChat allows are used up. This goes when they write again.",
    zh: "微信允许的消息条数已用完，对方再发消息时会自动发出。",
  },
  closed: {
    en: "The time in which WeChat allows a reply has passed, or the chat was ended. This goes when they write again.",
    zh: "已超过微信允许回复的时限，或会话已结束。对方再发消息时会自动发出。",
  },
  "answer-only": {
    en: "This account cannot write first. This goes when they write again.",
    zh: "这个账号不能主动发消息，对方再发消息时会自动发出。",
  },
  empty: { en: "This holds no text that WeChat can show.", zh: "这条消息里没有微信能显示的文字。" },
  "file-type": {
    en: "An official account can send only JPEG, PNG and GIF pictures. Send a picture of it, or a link to it.",
    zh: "公众号只能发送 JPEG、PNG、GIF 图片。请改发截图或链接。",
  },
  "file-answer-only": {
    en: "This account can only answer in text: sending a picture takes a verified account and its AppSecret.",
    zh: "这个账号只能用文字回复。发送图片需要通过微信认证的公众号，并填写 AppSecret。",
  },
  removed: {
    en: "The connection has been removed, so this cannot be sent. Reach them another way.",
    zh: "连接已被移除，无法发送。请用其他方式联系对方。",
  },
  unreadable: {
    en: "The connection's keys were stored under another AUTH_SECRET. Edit it under Settings → WeChat and enter them again.",
    zh: "这个连接的密钥是用另一个 AUTH_SECRET 保存的。请在“设置 → 微信”里修改连接，重新填写。",
  },
} satisfies Record<string, Text>;
