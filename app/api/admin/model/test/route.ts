import { testConnection } from "@/lib/assistant/model/test-connection";
import { connectionTest, modelInput } from "@/lib/contracts/model";
import { route } from "@/lib/http/route";

export const POST = route(
  { summary: "Try a model with one small call", access: "admin", body: modelInput, response: connectionTest },
  ({ body }) => testConnection(body),
);
