import { getModelStatus } from "@/lib/assistant/model/get-model-status";
import { saveModel } from "@/lib/assistant/model/save-model";
import { modelInput, modelStatus } from "@/lib/contracts/model";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "See which model is in use, and how it is doing", access: "owner", response: modelStatus },
  () => getModelStatus(),
);

export const PUT = route(
  { summary: "Choose the model and store its key", access: "admin", body: modelInput, response: modelStatus },
  ({ body }) => saveModel(body),
);
