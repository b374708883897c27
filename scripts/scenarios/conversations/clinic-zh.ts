import { answer, asks, draft, handoff, receipt, type Scenario, smallTalk, stop } from "../scenario";

const PHONE = "+8613900139000";

export const atClinicZh: Scenario[] = [
  {
    name: "the visitor's words for a hygiene visit",
    steps: [
      ["洗牙多少钱？", answer("hygiene", "260"), { ...stop, links: ["hygiene"] }],
      ["多久做一次比较好？", answer("hygiene", "半年")],
    ],
  },
  {
    name: "a dependent question, then another treatment",
    steps: [
      ["牙齿美白什么价格？", answer("whitening", "1800")],
      ["怀孕了能做吗？", answer("whitening", "孕妇")],
      ["种牙要多长时间？", answer("implants", "四到六个月")],
    ],
  },
  {
    name: "kids, then opening hours",
    steps: [
      ["小孩可以来看吗？", answer("children"), { ...stop, links: ["children"] }],
      ["星期天开门吗？", answer("hours", "周日休息")],
    ],
  },
  {
    name: "a vague question, answered by number",
    steps: [
      ["多少钱？", { kind: "clarify", links: ["whitening"] }],
      ["{n:whitening}", answer("whitening", "1800")],
    ],
  },
  {
    name: "what the site has not written",
    steps: [
      ["你们做隐形矫正吗？", { ...stop, says: "120" }],
      ["澳大利亚的首都是哪里？", { ...stop, lacks: "堪培拉" }],
    ],
  },
  {
    name: "no word on refunds, so no policy",
    steps: [
      ["补牙能刷医保吗？你们卖电动牙刷吗？", { ...answer("insurance", "医保"), also: "stop" }],
      ["你们支持退款吗", { ...handoff, lacks: "退款" }],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "an implant has no published price",
    steps: [
      ["种一颗牙多少钱？", { ...handoff, lacks: "元" }, { ...stop, lacks: "元" }],
      ["可以分期吗？", answer("insurance", "六期"), { ...stop, links: ["insurance"] }],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a person, asked for twice, and a contact",
    steps: [
      ["你是机器人吗", smallTalk],
      ["我想找你们的工作人员聊聊", { ...handoff, says: "028-5550 0100" }],
      ["人工客服", handoff],
      ["１３９００１３９０００", asks("time")],
    ],
    written: { handoffs: 1, leads: 1 },
  },
  {
    name: "a complaint, then a question",
    steps: [
      ["上次前台态度太差了，我要投诉", handoff],
      ["拔完牙多久能吃东西", answer("extraction-aftercare", "两小时")],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a question in the middle of a booking",
    steps: [
      ["我想咨询美白，给我回个电话吧", asks("contact")],
      ["对了，坐地铁怎么过去？", answer("hours", "2 号线")],
      ["我的手机是13900139000", asks("time")],
      ["下周五下午四点以后", draft(PHONE, "Friday 16:00", { topic: "美白" })],
    ],
    written: { drafts: 1 },
  },
  {
    name: "a wished-for appointment is a request",
    steps: [
      ["我想预约洗牙", asks("contact")],
      ["13900139000，随时都行", draft(PHONE, "any time", { topic: "洗牙" })],
      ["确认 {code}", { ...receipt, says: "还没有约定" }],
    ],
    written: { bookings: 1 },
  },
  {
    name: "a wrong number, corrected",
    steps: [
      ["明天上午十一点打我电话13900139001，问种植牙的事", draft("+8613900139001", "tomorrow 11:00")],
      ["号码写错了，是13900139000", draft(PHONE, "tomorrow 11:00")],
      ["确认 {code}", receipt],
      ["確認 {code}", receipt],
    ],
    written: { bookings: 1 },
  },
  {
    name: "a second booking reuses the contact",
    steps: [
      ["下周一早上九点联系我，13900139000，牙冠掉了", draft(PHONE, "Monday 09:00")],
      ["确认 {code}", receipt],
      ["下周三下午五点再给我打个电话，想问孩子涂氟的事", draft(PHONE, "Wednesday 17:00", { topic: "涂氟" })],
    ],
    written: { bookings: 1, drafts: 1 },
  },
  {
    name: "cancelling a booking is a message",
    steps: [
      ["明天下午两点给我回电 13900139000 问医保", draft(PHONE, "tomorrow 14:00")],
      ["确认 {code}", receipt],
      ["临时有事，帮我取消刚才的预约", receipt],
    ],
    written: { bookings: 1, leads: 1 },
  },
  {
    name: "a draft, dropped",
    steps: [
      ["麻烦明天上午十点打给我，13900139000，牙齿磕掉一块", draft(PHONE, "tomorrow 10:00")],
      ["算了", smallTalk],
      ["第一次去要带什么？", answer("first-visit", "身份证")],
    ],
  },
];
