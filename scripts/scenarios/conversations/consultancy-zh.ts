import { answer, asks, draft, handoff, receipt, type Scenario, smallTalk, stop } from "../scenario";

const PHONE = "+8613800138000";

export const atConsultancyZh: Scenario[] = [
  {
    name: "a greeting, a question and thanks",
    steps: [
      ["您好", smallTalk],
      ["你好，能用支付宝吗？", answer("payment", "支付宝")],
      ["好的，谢谢", smallTalk],
    ],
  },
  {
    name: "dependent questions stay on the service",
    steps: [
      ["我想注册个公司，要准备什么材料？", answer("registration", "身份证")],
      ["多久能办好？", answer("registration", "五个工作日")],
      ["那要多少钱？", answer("registration", "1200")],
    ],
  },
  {
    name: "the same question about another service",
    steps: [
      ["记账一个月多少钱？", answer("bookkeeping", "300")],
      ["那商标呢？", answer("trademark", "1500")],
    ],
  },
  {
    name: "a change of subject is left alone",
    steps: [
      ["商标多久能下来？", answer("trademark", "九个月")],
      ["开车过去有地方停车吗？", answer("office", "停车")],
      ["你们能代缴社保吗？", stop],
    ],
  },
  {
    name: "traditional characters",
    steps: [
      ["請問可以開專用發票嗎？", answer("payment", "专用发票")],
      ["轉人工", { ...handoff, says: "hello@zixun.example" }],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a price that the site does not publish",
    steps: [
      ["税务筹划是怎么做的？", answer("tax-planning")],
      ["这个怎么收费？", { ...handoff, lacks: "元" }],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "the refund policy, then a refund",
    steps: [
      ["记账中途不做了，剩下的钱退吗？", answer("termination", "全额退还")],
      ["那我要退款", handoff],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a mixed message",
    steps: [
      ["你们办公室在哪里？另外能不能给我们打个八折？", { ...answer("office", "文三路"), also: "handoff" }],
      ["谢谢", smallTalk],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a list, and one of its pages",
    steps: [
      ["你们有哪些关于记账的文章？", { kind: "answer", links: ["bookkeeping", "termination"] }],
      ["第{n:termination}个", answer("termination")],
      ["打开商标申请页面", { kind: "answer", links: ["trademark"] }],
    ],
  },
  {
    name: "from a handoff to a booking",
    steps: [
      ["我们有三家分公司，能给个报价吗？", handoff],
      ["请给我回电", asks("contact")],
      ["138 0013 8000", asks("time")],
      ["明天下午三点", draft(PHONE, "tomorrow 15:00", { topic: "三家分公司" })],
      ["确认 {code}", receipt],
    ],
    written: { handoffs: 1, bookings: 1 },
  },
  {
    name: "everything in one message, and a bare yes sends nothing",
    steps: [
      [
        "我叫王芳，下周二上午十点给我打电话，13800138000，想聊聊股权变更",
        draft(PHONE, "Tuesday 10:00", { name: "王芳", topic: "股权变更" }),
      ],
      ["可以", draft(PHONE, "Tuesday 10:00")],
    ],
    written: { drafts: 1 },
  },
  {
    name: "the time first, then a correction",
    steps: [
      ["能不能让顾问下周三下午两点联系我，咨询商标的事", asks("contact")],
      ["微信 wangfang_88", draft("wechat:wangfang_88", "Wednesday 14:00")],
      ["不对，改成周四", draft("wechat:wangfang_88", "Thursday 14:00")],
      ["确认{code}", receipt],
    ],
    written: { bookings: 1 },
  },
  {
    name: "a question about booking books nothing",
    steps: [
      ["回电预约是怎么回事？", stop],
      ["我们的资料放在你们那儿安全吗？", answer("confidentiality")],
    ],
  },
  {
    name: "a date is for a person",
    steps: [
      ["你们几点下班？", answer("office", "18:00")],
      ["营业执照周五之前能办好吗？", handoff, stop],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "with booking off",
    bookingOff: true,
    steps: [
      ["明天下午三点给我回电，13800138000", { ...handoff, says: "hello@zixun.example", lacks: "回电" }],
      ["票据每个月几号之前给你们？", answer("bookkeeping", "5 日")],
    ],
    written: { handoffs: 1 },
  },
];
