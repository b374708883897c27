import { defineMessages } from "@/lib/contracts/define-messages";
import type { ProviderFault } from "@/lib/contracts/model";

/** Each says what happened and how to go on. */
export const modelFaultMessages = defineMessages<Record<ProviderFault, string>>({
  en: {
    "no-address": "The model has no address. Set its base URL (MODEL_BASE_URL).",
    "key-refused": "The provider refused the key. Enter a valid one.",
    "no-credit": "The provider's account is out of credit. Top it up.",
    "rate-limited": "The provider is limiting requests. If this goes on, raise the account's limits.",
    "not-found": "The provider does not know this model or address. Check the model's name and the base URL.",
    "context-overflow":
      "The model's context window is too small. Give it 8,192 tokens or more: for Ollama, start it with OLLAMA_CONTEXT_LENGTH=8192.",
    "request-refused": "The provider refused the request. Check that this is a chat model.",
    "server-error": "The provider's server failed. The next message tries it again.",
    unreachable: "The provider could not be reached. Check the base URL, and that its server is running.",
    timeout: "The model did not reply in time. Choose a faster one, or allow more seconds for a reply.",
    "empty-reply": "The model's reply was empty. If this goes on, choose another model.",
    "cut-off": "The model's reply was cut off. Choose a model that thinks less before it answers.",
    unreadable: "The reply was not a model's. Check the base URL: it often ends in /v1.",
    moderated: "The provider's moderation turned this message down. Other messages are not affected.",
    "ignores-tools": "The model replies, but uses neither tools nor JSON. Choose one that supports tool calls.",
  },
  zh: {
    "no-address": "模型没有地址，请设置接口地址（MODEL_BASE_URL）。",
    "key-refused": "服务商拒绝了密钥，请填写有效的密钥。",
    "no-credit": "服务商账户余额不足，请充值。",
    "rate-limited": "服务商正在限流。如持续出现，请提高账户的限额。",
    "not-found": "服务商找不到这个模型或地址，请检查模型名称和接口地址。",
    "context-overflow":
      "模型的上下文窗口太小，请设为 8192 token 或以上。如使用 Ollama，请以 OLLAMA_CONTEXT_LENGTH=8192 启动。",
    "request-refused": "服务商拒绝了请求，请确认这是对话模型。",
    "server-error": "服务商的服务器出错，下一条消息会再次尝试。",
    unreachable: "无法连接服务商，请检查接口地址，并确认服务已启动。",
    timeout: "模型没有及时回复。请换用更快的模型，或增加每次回复的秒数。",
    "empty-reply": "模型的回复为空。如持续出现，请换一个模型。",
    "cut-off": "模型的回复被截断，请换用思考过程较短的模型。",
    unreadable: "收到的不是模型的回复。请检查接口地址，它通常以 /v1 结尾。",
    moderated: "这条消息未通过服务商的内容审核，其他消息不受影响。",
    "ignores-tools": "模型有回复，但既不调用工具，也不输出 JSON。请换用支持工具调用的模型。",
  },
});
