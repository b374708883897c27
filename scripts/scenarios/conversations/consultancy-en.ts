import { answer, asks, draft, handoff, receipt, type Scenario, smallTalk, stop } from "../scenario";

const PHONE = "+447400123456";

export const atConsultancyEn: Scenario[] = [
  {
    name: "a greeting, a question and thanks",
    steps: [
      ["Hello there", smallTalk],
      ["hi, can I pay with a card?", answer("payment", "credit cards")],
      ["great, thanks!", smallTalk],
    ],
  },
  {
    name: "dependent questions stay on the service",
    steps: [
      ["What happens in an operations review?", answer("operations-review")],
      ["How long does it take?", answer("operations-review", "four weeks")],
      ["and how much is it?", answer("operations-review", "£4,800")],
    ],
  },
  {
    name: "the same question about another service",
    steps: [
      ["What does the operations review cost?", answer("operations-review", "£4,800")],
      ["and the workshop?", answer("strategy-workshop", "£2,400")],
    ],
  },
  {
    name: "a change of subject is left alone",
    steps: [
      ["How many people can come to the workshop?", answer("strategy-workshop", "twelve")],
      ["Is there somewhere to park?", answer("office", "parking")],
      ["Do you run payroll for clients?", stop],
    ],
  },
  {
    name: "a published discount is an answer, one of their own is not",
    steps: [
      ["Do charities get a discount?", answer("who-we-serve", "15%")],
      ["We're not a charity. Could you knock 10% off for us?", handoff],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a price that the site does not publish",
    steps: [
      ["What does an interim finance director do?", answer("interim-finance")],
      ["How much does that cost?", { ...handoff, says: "hello@consultancy.example", lacks: "£" }],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "the refund policy, then a refund",
    steps: [
      ["If we call off a workshop, do we get our money back?", answer("cancellation", "ten working days")],
      ["ok then I want a refund for ours", handoff],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a mixed message",
    steps: [
      [
        "Where is your office, and can you sign our NDA before we meet?",
        { ...answer("office", "Mill Lane"), also: "handoff" },
      ],
      ["thanks", smallTalk],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a list, and one of its pages",
    steps: [
      ["What have you written about workshops?", { kind: "answer", links: ["strategy-workshop", "cancellation"] }],
      ["number {n:cancellation}", answer("cancellation")],
      ["open the payment page", { kind: "answer", links: ["payment"] }],
    ],
  },
  {
    name: "from a handoff to a booking",
    steps: [
      ["Can you give me a quote for reviewing our two factories?", handoff],
      ["Please call me back", asks("contact")],
      ["07400 123456", asks("time")],
      ["tomorrow at 3", draft(PHONE, "tomorrow 15:00", { topic: "two factories" })],
      ["confirm {code}", receipt],
    ],
    written: { handoffs: 1, bookings: 1 },
  },
  {
    name: "everything in one message, and a bare yes sends nothing",
    steps: [
      [
        "I'm Priya Shah, ring me on 07400 123456 on Tuesday at 10am about a cash flow forecast",
        draft(PHONE, "Tuesday 10:00", { name: "Priya Shah", topic: "cash flow" }),
      ],
      ["yes", draft(PHONE, "Tuesday 10:00")],
    ],
    written: { drafts: 1 },
  },
  {
    name: "the time first, then a correction",
    steps: [
      ["Could someone phone me on Wednesday at 2pm about the workshop?", asks("contact")],
      ["Priya@Example.com", draft("priya@example.com", "Wednesday 14:00")],
      ["no, Thursday", draft("priya@example.com", "Thursday 14:00")],
      ["confirm {code}", receipt],
    ],
    written: { bookings: 1 },
  },
  {
    name: "a question about booking books nothing",
    steps: [
      ["How does booking work?", stop],
      ["How long do you keep our files?", answer("confidentiality", "twelve months")],
    ],
  },
  {
    name: "a date is for a person",
    steps: [
      ["how soon do invoices have to be paid", answer("payment", "14 days")],
      ["Can you have the report finished by next Friday?", handoff],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "with booking off",
    bookingOff: true,
    steps: [
      [
        "Please call me tomorrow at 3 on 07400 123456",
        { ...handoff, says: "hello@consultancy.example", lacks: "call-back" },
      ],
      ["When are you open?", answer("office", "9:00")],
    ],
    written: { handoffs: 1 },
  },
];
