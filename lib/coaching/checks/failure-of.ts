import type { ReplyContent } from "@/lib/contracts/chat";
import type { Failure } from "@/lib/contracts/checks";
import { foldText } from "@/lib/search/fold-text";
import type { Library } from "@/lib/search/library";
import { plainText } from "@/lib/search/plain-text";
import { standingOfLesson } from "@/lib/teaching/standing-of-lesson";
import { lessonUsed } from "../lesson-used";
import type { Rehearsal } from "../rehearse";
import { type CheckRow, expectedOf } from "./check-row";

/** Why the reply is not what the check expects, or null if it is. */
export function failureOf(row: CheckRow, { reply, steps }: Rehearsal, library: Library): Failure | null {
  const { expect, slug, contains } = expectedOf(row);
  const cites = reply.citations.some((cited) => cited.slug === slug);
  const got = outcomeOf(reply);
  if (expect === "not-from") return cites ? "blocked-page" : null;
  if (expect === "stop") return got === "stopped" ? null : got;
  if (expect === "handoff") return got === "handed-off" || reply.also === "handoff" ? null : got;

  if (row.wording) {
    const { lesson } = row.wording;
    const { flag } = standingOfLesson({ ...lesson, wordings: [row.wording] }, library);
    if (flag === "page-gone" || flag === "passage-gone") return flag;
    return got !== "answered" ? got : lessonUsed(steps) === lesson.id ? null : "other-source";
  }
  if (slug && !library.article(slug)) return "page-gone";
  if (got !== "answered") return got;
  if (slug && !cites) return "other-source";
  const said = [reply.text, ...reply.citations.map(({ quote }) => quote)];
  return contains && !said.some((text) => bare(text).includes(bare(contains))) ? "words-missing" : null;
}

/** To start collecting a call-back request is to hand off. */
function outcomeOf({ kind, asking }: ReplyContent): Failure {
  if (kind === "handoff" || kind === "draft" || asking) return "handed-off";
  return kind === "answer" ? "answered" : kind === "stop" ? "stopped" : "other-reply";
}

function bare(text: string): string {
  return foldText(plainText(text)).replace(/\s/g, "");
}
