import { RequestError } from "@/lib/client/request-error";
import type { RequestKeys } from "@/lib/client/request-keys";
import {
  createAnswer,
  createBlock,
  createTopic,
  editAnswer,
  editBlock,
  editTopic,
} from "@/lib/client/resources/teaching";
import type { FoundPassage, Lesson, LessonKind, WordingInput } from "@/lib/contracts/teaching";

export type LessonDraft = {
  kind: LessonKind;
  id?: string;
  wordings: WordingInput[];
  title: string;
  way: "text" | "passage";
  text: string;
  passage?: FoundPassage;
  slug: string;
};

/** A passage that has gone becomes the draft of a written answer, so that its words are not lost. */
export function draftOf(kind: LessonKind, lesson?: Lesson): LessonDraft {
  const { id, questions = [], origins = [], title = "", text, page } = lesson ?? {};
  const isTied = Boolean(page && text) && (!lesson?.flag || lesson.flag === "no-wordings");
  return {
    kind,
    id,
    wordings: questions.length > 0 ? questions.map((text, at) => ({ text, messageId: origins[at] })) : [{ text: "" }],
    title,
    way: page ? "passage" : "text",
    text: text ?? "",
    passage: isTied ? { slug: page!.slug, title: page!.title!, heading: null, quote: text! } : undefined,
    slug: page?.title ? page.slug : "",
  };
}

/** `problems` are said when no passage or page has been chosen. */
export function saveDraft(
  { kind, id, wordings, title, way, text, passage, slug }: LessonDraft,
  keys: RequestKeys,
  problems: { pickPassage: string; pickPage: string },
): Promise<Lesson> {
  const questions = wordings.filter((wording) => wording.text.trim());
  if (kind === "topic") {
    const body = { questions, title };
    return id ? editTopic({ id, body }) : createTopic({ body, keys });
  }
  if (kind === "block") {
    if (!slug) throw new RequestError("invalid", problems.pickPage, { slug: problems.pickPage });
    const body = { questions, slug };
    return id ? editBlock({ id, body }) : createBlock({ body, keys });
  }
  if (way === "passage" && !passage)
    throw new RequestError("invalid", problems.pickPassage, { passage: problems.pickPassage });
  const body =
    way === "passage" && passage
      ? { questions, passage: { slug: passage.slug, quote: passage.quote } }
      : { questions, text, title };
  return id ? editAnswer({ id, body }) : createAnswer({ body, keys });
}
