import type { ModelCall, ModelReply } from "./model-server";

/** Each service's rules, written apart from the code that calls it. Nothing means that the request is taken. */
type Rules = (call: ModelCall) => ModelReply | undefined;

const invalid = (error: string): ModelReply => ({ status: 400, error });

/** A model that reasons by default, at OpenAI or behind an Azure deployment or a gateway. */
export function reasoningModel(efforts = ["none", "low", "medium", "high"]): Rules {
  return ({ path, body }) => {
    const effort = body.reasoning?.effort ?? body.reasoning_effort ?? "medium";
    if ("max_tokens" in body)
      return invalid("Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.");
    if ("temperature" in body) return invalid("Unsupported value: 'temperature' does not support 0 with this model.");
    if (!efforts.includes(effort))
      return invalid(`Unsupported value: 'reasoning_effort' does not support '${effort}' with this model.`);
    if (path.includes("/chat/completions") && body.tools && effort !== "none")
      return invalid(
        "Function tools with reasoning_effort are not supported in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
      );
  };
}

export function azureDeployment(key: string): Rules {
  return (call) => {
    if (!/^\/openai\/deployments\/\w+\/chat\/completions\?api-version=[\w-]+$/.test(call.path))
      return { status: 404, error: "Resource not found" };
    if (call.headers["api-key"] !== key) return { status: 401, error: "Access denied" };
    return reasoningModel()(call);
  };
}

/** Most of its models think unless told not to, and a few cannot be told. */
export function dashScope({ mustThink = false } = {}): Rules {
  return ({ body }) => {
    const thinks = body.enable_thinking !== false;
    if (mustThink && !thinks) return invalid("The value of the enable_thinking parameter is restricted to True.");
    if (thinks && body.tool_choice === "required")
      return invalid("The tool_choice parameter does not support being set to required in thinking mode");
  };
}

export const DASHSCOPE_RATE_LIMIT = failure(429, "insufficient_quota", "You exceeded your current quota.");
export const DASHSCOPE_FREE_QUOTA = failure(429, "insufficient_quota", "Free allocated quota exceeded.");
export const DASHSCOPE_MODERATION = failure(400, "data_inspection_failed", "Input may contain inappropriate content.");
export const AZURE_MODERATION = failure(400, "content_filter", "The response was filtered.");

export const GEMINI_BAD_KEY: ModelReply = {
  status: 400,
  json: [{ error: { code: 400, message: "Please pass a valid API key", status: "INVALID_ARGUMENT" } }],
};

export const OPENROUTER_MODERATION: ModelReply = {
  status: 403,
  json: { error: { code: 403, message: "Not allowed", metadata: { reasons: ["x"], flagged_input: "credit balance" } } },
};

export function failure(status: number, code: string | number, message: string): ModelReply {
  return { status, json: { error: { code, message } } };
}
