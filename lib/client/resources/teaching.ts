import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useAnswers = listHook("GET /api/admin/answers");
export const createAnswer = caller("POST /api/admin/answers");
export const editAnswer = caller("PATCH /api/admin/answers/[id]");
export const deleteAnswer = caller("DELETE /api/admin/answers/[id]");
export const addAnswerWording = caller("POST /api/admin/answers/[id]/questions");

export const useBlocks = listHook("GET /api/admin/blocks");
export const createBlock = caller("POST /api/admin/blocks");
export const editBlock = caller("PATCH /api/admin/blocks/[id]");
export const deleteBlock = caller("DELETE /api/admin/blocks/[id]");
export const addBlockWording = caller("POST /api/admin/blocks/[id]/questions");

export const useTopics = listHook("GET /api/admin/topics");
export const createTopic = caller("POST /api/admin/topics");
export const editTopic = caller("PATCH /api/admin/topics/[id]");
export const deleteTopic = caller("DELETE /api/admin/topics/[id]");
export const addTopicWording = caller("POST /api/admin/topics/[id]/questions");

export const usePassages = resourceHook("GET /api/admin/passages");
