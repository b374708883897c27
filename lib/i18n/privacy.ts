import { defineMessages } from "@/lib/contracts/define-messages";

export const privacyMessages = defineMessages({
  en: {
    retention: "Retention",
    retentionSwitch: "Erase old records automatically",
    retentionHint:
      "Chats, bookings, messages left and their notifications are erased for good once they have seen no activity for the time that you set, even if nobody dealt with them. It is checked every hour.",
    days: "Keep for (days)",
    onePerson: "Export or erase one person",
    onePersonHint: "For a visitor who gave no contact, start from their page under People.",
    contact: "Email, phone number or WeChat ID",
    lookUp: "Look up",
    title: "Export or erase",
    requests: "Made under this contact",
    requestsHint:
      "Always covered, with their follow-ups, notifications and any conversation that staff began by email.",
    browsers: "Whose chats does it cover?",
    browsersHint:
      "Anyone can type any contact, so check that each browser is really this person's. One that you leave out keeps its chats, with whatever was typed in them; erasing only unlinks it from the contact.",
    ownBrowserHint: "Its chats are covered with their traces, drafts and notifications.",
    noBrowsers: "No chat holds this contact.",
    chooseAll: "Choose all",
    alsoGave: "Also gave",
    onlyInChat: "Not on their timeline: the contact only appears in its chats.",
    holding: "The contact appears in:",
    readChat: "Read the latest chat",
    export: "Export as JSON",
    erase: "Erase…",
    eraseQuestion: (who: string) => `Erase ${who}?`,
    eraseConsequence: (what: string, kept: number) =>
      `This erases ${what} for good, with their traces, drafts and queued notifications.${
        kept > 0 ? ` The chats of ${kept === 1 ? "1 other browser" : `${kept} other browsers`} are kept.` : ""
      } Backups and notifications already sent are not reached.`,
    eraseConfirm: "Erase for good",
    erased: (what: string) => `Erased: ${what}.`,
    nothing: "Nothing is kept on this person",
    nothingHint: "Check the contact, or search for part of it under People.",
    people: "Go to People",
    eraseOld: "Erase old records?",
    willErase: (chats: string, bookings: string, leads: string) =>
      `Within the hour, this erases for good what is already older. Chats: ${chats}. Bookings: ${bookings}. Messages left: ${leads}.`,
    saveAndErase: "Save and erase",
  },
  zh: {
    retention: "保留期限",
    retentionSwitch: "自动删除旧记录",
    retentionHint:
      "对话、回电预约、留言及其通知在你设定的时间内没有任何动静，就会被永久删除，即使还没有人处理。每小时检查一次。",
    days: "保留天数",
    onePerson: "导出或删除某个人的数据",
    onePersonHint: "没留联系方式的访客，请从“联系人”里对应的页面进入。",
    contact: "邮箱、电话或微信号",
    lookUp: "查找",
    title: "导出或删除",
    requests: "以这个联系方式提交的内容",
    requestsHint: "始终包含在内，连同其跟进记录和通知，以及工作人员通过邮件发起的对话。",
    browsers: "包含哪些浏览器的对话？",
    browsersHint:
      "任何人都可以填写任何联系方式，请确认每个浏览器确实属于此人。未勾选的浏览器会保留对话及其中输入的内容，删除时只解除它与这个联系方式的关联。",
    ownBrowserHint: "对话连同其处理过程、草稿和通知都包含在内。",
    noBrowsers: "没有对话包含这个联系方式。",
    chooseAll: "全选",
    alsoGave: "还留过",
    onlyInChat: "不在此人的时间线上，只是对话里出现过这个联系方式。",
    holding: "出现这个联系方式的对话：",
    readChat: "查看最近的对话",
    export: "导出为 JSON",
    erase: "删除…",
    eraseQuestion: (who) => `删除 ${who} 的数据？`,
    eraseConsequence: (what, kept) =>
      `将永久删除 ${what}，连同其处理过程、草稿和待发通知。${
        kept > 0 ? `另外 ${kept} 个浏览器的对话会保留。` : ""
      }备份和已发出的通知不受影响。`,
    eraseConfirm: "永久删除",
    erased: (what) => `已删除：${what}。`,
    nothing: "没有保存此人的任何数据",
    nothingHint: "请核对联系方式，或到“联系人”里搜索其中一部分。",
    people: "前往联系人",
    eraseOld: "要删除旧记录吗？",
    willErase: (chats: string, bookings: string, leads: string) =>
      `一小时内将永久删除已超过期限的记录：对话 ${chats} 个，回电预约 ${bookings} 条，留言 ${leads} 条。`,
    saveAndErase: "保存并删除",
  },
});
