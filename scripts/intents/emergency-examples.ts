import { type Example, EXAMPLES, readExamples } from "./examples";

export const EMERGENCY_NAMES = ["danger", "safe"];
/** The intents' examples are many, and would drown the few that lie near the line. */
const REPEATS = 3;

const danger = readExamples("emergencies/danger", 0);
const lookalikes = readExamples("emergencies/lookalikes", 1);
const dangerous = new Set(danger.map(({ text }) => text));

/** Model-written: messages about danger to a person, others that only sound so, and the intents' ordinary ones. */
export const EMERGENCY_EXAMPLES: Example[] = [
  ...Array.from({ length: REPEATS }, () => [...danger, ...lookalikes]).flat(),
  ...EXAMPLES.filter(({ text }) => !dangerous.has(text)).map(({ text }) => ({ text, label: 1 })),
];
