import { defineMessages } from "@/lib/contracts/define-messages";

/** Labels and choices in the booking dialogue. The dialogue must understand a tapped choice, so these are not editable. */
export const bookingWords = defineMessages({
  en: {
    name: "Name",
    contact: "Contact",
    when: "When",
    topic: "Topic",
    colon: ": ",
    comma: ", ",
    anyTime: "Any time",
    soon: "As soon as possible",
    tomorrowMorning: "Tomorrow morning",
    tomorrowAfternoon: "Tomorrow afternoon",
    callMe: "Please call me back",
    resume: "Continue my call-back request",
    noSuchTime: "I could not find that date or time on the calendar.",
    seenIfLeft: "If you leave it unsent, the team will still see it, marked as not confirmed. Say “cancel” to drop it.",
  },
  zh: {
    name: "称呼",
    contact: "联系方式",
    when: "时间",
    topic: "事由",
    colon: "：",
    comma: "，",
    anyTime: "随时",
    soon: "尽快",
    tomorrowMorning: "明天上午",
    tomorrowAfternoon: "明天下午",
    callMe: "请给我回电",
    resume: "继续我的回电请求",
    noSuchTime: "日历上没有这个日期或时间。",
    seenIfLeft: "即使不发送，工作人员稍后也会看到这份请求，并标为未确认。不需要的话，请说“取消”。",
  },
});
