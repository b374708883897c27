import { listQuery, pageOf } from "../list";
import {
  answerChanges,
  answerInput,
  blockInput,
  foundPassage,
  lesson,
  passagesQuery,
  topicInput,
  wordingInput,
} from "../teaching";
import type { RouteSpecs } from "./route-spec";

const one = { access: "admin", response: lesson } as const;
const list = { access: "admin", query: listQuery, response: pageOf(lesson) } as const;
const create = { ...one, status: 201, idempotent: true } as const;
const addWording = { ...one, body: wordingInput } as const;

export const teachingRoutes = {
  "GET /api/admin/answers": { ...list, summary: "List approved answers, newest first" },
  "POST /api/admin/answers": { ...create, summary: "Approve an answer", body: answerInput },
  "GET /api/admin/answers/[id]": { ...one, summary: "Read an approved answer" },
  "PATCH /api/admin/answers/[id]": { ...one, summary: "Edit an approved answer", body: answerChanges },
  "DELETE /api/admin/answers/[id]": { summary: "Delete an approved answer", access: "admin" },
  "POST /api/admin/answers/[id]/questions": { ...addWording, summary: "Add a wording to an approved answer" },
  "GET /api/admin/blocks": { ...list, summary: "List the pages that must not answer certain questions, newest first" },
  "POST /api/admin/blocks": { ...create, summary: "Never answer these questions from this page", body: blockInput },
  "GET /api/admin/blocks/[id]": { ...one, summary: "Read a block" },
  "PATCH /api/admin/blocks/[id]": { ...one, summary: "Edit a block", body: blockInput.partial() },
  "DELETE /api/admin/blocks/[id]": { summary: "Delete a block", access: "admin" },
  "POST /api/admin/blocks/[id]/questions": { ...addWording, summary: "Add a wording to a block" },
  "GET /api/admin/topics": { ...list, summary: "List the topics that go to a person, newest first" },
  "POST /api/admin/topics": { ...create, summary: "Send messages like these to a person", body: topicInput },
  "GET /api/admin/topics/[id]": { ...one, summary: "Read a topic" },
  "PATCH /api/admin/topics/[id]": { ...one, summary: "Edit a topic", body: topicInput.partial() },
  "DELETE /api/admin/topics/[id]": { summary: "Delete a topic", access: "admin" },
  "POST /api/admin/topics/[id]/questions": { ...addWording, summary: "Add a wording to a topic" },
  "GET /api/admin/passages": {
    summary: "Search the articles for passages to tie an answer to, best first",
    access: "admin",
    query: passagesQuery,
    response: pageOf(foundPassage),
  },
} satisfies RouteSpecs;
