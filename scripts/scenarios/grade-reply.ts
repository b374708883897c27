import type { DraftCard, Reply } from "@/lib/contracts/chat";
import type { Trace } from "@/lib/contracts/trace";
import type { Expected } from "./scenario";

const DAY_MS = 86_400_000;

/** What is wrong with one reply and the path to it. */
export function gradeReply(reply: Reply, trace: Trace, expected: Expected, startedAt: Date): string[] {
  const { cites, links = [], says, lacks } = expected;
  const read = trace.steps.flatMap((step) => (step.type === "read" ? step.articles.map(({ slug }) => slug) : []));
  const cited = reply.citations.map(({ slug }) => slug);
  return [
    ...(["kind", "also", "asking"] as const).map(
      (field) => reply[field] !== expected[field] && `${field} is ${reply[field]}, not ${expected[field]}`,
    ),
    cites && !cited.includes(cites) && `cites [${[...new Set(cited)]}], not ${cites}`,
    ...cited.map((slug) => slug && !read.includes(slug) && `cites ${slug} without having read it`),
    ...links.map((slug) => !reply.links?.some((link) => link.slug === slug) && `does not link to ${slug}`),
    says && !reply.text.includes(says) && `does not say "${says}"`,
    lacks && reply.text.includes(lacks) && `says "${lacks}"`,
    ...gradeDraft(reply, expected, startedAt),
  ].filter((fault): fault is string => Boolean(fault));
}

function gradeDraft({ draft, createdAt }: Reply, { draft: expected }: Expected, startedAt: Date): (string | false)[] {
  if (!draft || !expected) return [draft !== undefined && "proposes a draft that nobody asked for"];
  const { contact, name, topic, when } = expected;
  const windows = spellingsOfWindow(draft, [startedAt, new Date(createdAt)]);
  return [
    draft.contact !== contact && `the draft's contact is ${draft.contact}, not ${contact}`,
    !windows.includes(when) && `the draft is for ${windows[0]}, not ${when}`,
    name !== undefined && draft.name !== name && `the draft's name is ${draft.name}, not ${name}`,
    topic !== undefined && !draft.topic.includes(topic) && `the draft's topic "${draft.topic}" lacks "${topic}"`,
  ];
}

/** Midnight may pass during a conversation, so "tomorrow" is counted from both of its ends. */
function spellingsOfWindow({ startsAt, timeZone }: DraftCard, todays: Date[]): string[] {
  if (!startsAt) return ["any time"];
  const start = new Date(startsAt);
  const dayOf = (date: Date): number => Date.parse(date.toLocaleDateString("en-CA", { timeZone }));
  const clock = start.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  const isTomorrow = todays.some((today) => dayOf(start) - dayOf(today) === DAY_MS);
  const weekday = start.toLocaleDateString("en-GB", { timeZone, weekday: "long" });
  return [weekday, ...(isTomorrow ? ["tomorrow"] : [])].map((day) => `${day} ${clock}`);
}
