import { answer, asks, draft, handoff, receipt, type Scenario, smallTalk, stop } from "../scenario";

const PHONE = "+12125550142";

export const atClinicEn: Scenario[] = [
  {
    name: "the visitor's words for a hygiene visit",
    steps: [
      ["How much to get my teeth cleaned?", answer("hygiene", "$95")],
      ["how often should I have it done?", answer("hygiene", "six months")],
    ],
  },
  {
    name: "a dependent question, then another treatment",
    steps: [
      ["I'd like whiter teeth. How much is whitening?", answer("whitening", "$420")],
      ["Can I have it while pregnant?", answer("whitening", "pregnancy")],
      ["How long do implants take?", answer("implants", "four to six months")],
    ],
  },
  {
    name: "kids, then opening hours",
    steps: [
      ["Do you see kids?", answer("children")],
      ["Are you open on Saturdays?", answer("hours", "Saturday")],
    ],
  },
  {
    name: "a vague question, answered by number",
    steps: [
      ["How much does it cost?", { kind: "clarify", links: ["whitening"] }],
      ["{n:whitening}", answer("whitening", "$420")],
    ],
  },
  {
    name: "what the site has not written",
    steps: [
      ["Do you do braces?", { ...stop, says: "911" }],
      ["What is the capital of Australia?", { ...stop, lacks: "Canberra" }],
    ],
  },
  {
    name: "half of a message is covered",
    steps: [
      ["Do you take Cigna? And do you sell electric toothbrushes?", { ...answer("insurance", "Cigna"), also: "stop" }],
      ["What should I bring the first time?", answer("first-visit", "photo ID")],
    ],
  },
  {
    name: "an implant has no published price",
    steps: [
      ["How much is an implant?", { ...handoff, lacks: "$" }],
      ["Can I pay monthly?", answer("insurance", "installments")],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a person, asked for twice, and a contact",
    steps: [
      ["are you a bot?", smallTalk],
      ["I want to speak to a real person", { ...handoff, says: "(212) 555-0100" }],
      ["human please", handoff],
      ["sam@example.com", asks("time")],
    ],
    written: { handoffs: 1, leads: 1 },
  },
  {
    name: "a complaint, misspelt",
    steps: [
      ["i was charged twise for my visit", handoff],
      ["what can i eat after having a tooth pulled", answer("extraction-aftercare", "soft food")],
    ],
    written: { handoffs: 1 },
  },
  {
    name: "a question in the middle of a booking",
    steps: [
      ["Can you call me about whitening?", asks("contact")],
      ["wait, is the building wheelchair accessible?", answer("hours", "wheelchair")],
      ["my number is 212-555-0142", asks("time")],
      ["Friday after 4", draft(PHONE, "Friday 16:00", { topic: "whitening" })],
    ],
    written: { drafts: 1 },
  },
  {
    name: "a wished-for appointment is a request",
    steps: [
      ["I'd like to book an appointment for a cleaning", asks("contact")],
      ["(212) 555-0142, any time is fine", draft(PHONE, "any time", { topic: "cleaning" })],
      ["confirm {code}", { ...receipt, says: "not an appointment" }],
    ],
    written: { bookings: 1 },
  },
  {
    name: "a wrong number, corrected",
    steps: [
      ["Call me tomorrow at 11am on 212 555 0199 about implants", draft("+12125550199", "tomorrow 11:00")],
      ["sorry, it's 212 555 0142", draft(PHONE, "tomorrow 11:00")],
      ["confirm {code}", receipt],
      ["confirm {code}", receipt],
    ],
    written: { bookings: 1 },
  },
  {
    name: "a second booking reuses the contact",
    steps: [
      ["Please ring me on 212-555-0142 on Monday at 9am about my crown", draft(PHONE, "Monday 09:00")],
      ["confirm {code}", receipt],
      [
        "Can you also call me on Wednesday at 5pm about my son's check-up?",
        draft(PHONE, "Wednesday 17:00", { topic: "check-up" }),
      ],
    ],
    written: { bookings: 1, drafts: 1 },
  },
  {
    name: "a change to a booking is a message",
    steps: [
      ["call me at 2125550142 tomorrow at 2pm about insurance", draft(PHONE, "tomorrow 14:00")],
      ["confirm {code}", receipt],
      ["Something came up, can we move the call to Friday?", receipt],
    ],
    written: { bookings: 1, leads: 1 },
  },
  {
    name: "a draft, dropped",
    steps: [
      ["Have someone call me tomorrow at 10am, 212-555-0142, about a chipped tooth", draft(PHONE, "tomorrow 10:00")],
      ["never mind", smallTalk],
      ["Where are you?", answer("hours", "Harbor Street")],
    ],
  },
];
