import type { Text } from "./locale";

export const ERRORS = {
  unreadable: { status: 400, en: "The request body could not be read.", zh: "无法读取请求内容。" },
  unauthorized: { status: 401, en: "Sign in, or send a valid token.", zh: "请先登录，或提供有效的令牌。" },
  forbidden: {
    status: 403,
    en: "Your role does not allow this. Ask an admin.",
    zh: "你的角色无权进行此操作，请联系管理员。",
  },
  origin_not_allowed: {
    status: 403,
    en: "This website is not among the allowed origins. An admin can add it under Settings → Install.",
    zh: "此网站不在允许的来源中。管理员可在“设置 → 安装”里添加。",
  },
  cross_site_request: {
    status: 403,
    en: "Changes are accepted only from the console at its PUBLIC_URL.",
    zh: "只接受来自 PUBLIC_URL 所指控制台的修改。",
  },
  bad_signature: {
    status: 403,
    en: "This callback is not signed and encrypted for this connection. Compare the token, the key and the account's id.",
    zh: "回调的签名或加密与这个连接不符。请核对 Token、EncodingAESKey 和账号 ID。",
  },
  not_found: { status: 404, en: "Nothing was found here. It may have been removed.", zh: "没有找到，可能已被删除。" },
  conflict: {
    status: 409,
    en: "This is no longer possible. Reload and try again.",
    zh: "当前状态下无法执行，请刷新后重试。",
  },
  booking_closed: { status: 409, en: "Call-back requests are switched off.", zh: "目前不接受回电预约。" },
  draft_expired: {
    status: 409,
    en: "This call-back request has expired and was not sent. Renew it to send it.",
    zh: "这份回电请求已过期，尚未发送。请续期后再发送。",
  },
  idempotency_conflict: {
    status: 409,
    en: "This Idempotency-Key was already used with another body.",
    zh: "这个 Idempotency-Key 已用于另一份不同的请求。",
  },
  file_total_reached: {
    status: 409,
    en: "This would take your files past the total that can be kept for you. Describe it in a message instead.",
    zh: "加上这个文件，就超过可为你保存的文件总量了。请改用文字说明。",
  },
  stale: {
    status: 412,
    en: "The article has changed since it was read, so nothing was saved. Read it again.",
    zh: "文章在读取之后又有改动，因此没有保存。请重新读取。",
  },
  too_large: { status: 413, en: "The request is too large.", zh: "请求内容过大。" },
  invalid: { status: 422, en: "Some fields need correcting.", zh: "有些内容需要修改。" },
  unsupported_file: {
    status: 422,
    en: "Only pictures (JPEG, PNG, GIF, WebP) and PDFs can be sent, and this file is neither.",
    zh: "只能发送图片（JPEG、PNG、GIF、WebP）和 PDF，这个文件不属于这两类。",
  },
  rate_limited: {
    status: 429,
    en: "Too many requests. Wait a moment and try again.",
    zh: "请求过于频繁，请稍后再试。",
  },
  internal: { status: 500, en: "Something went wrong on our side. Try again.", zh: "服务器出错了，请重试。" },
  unavailable: {
    status: 503,
    en: "The database is not available. Try again shortly.",
    zh: "数据库暂时不可用，请稍后再试。",
  },
} as const satisfies Record<string, Text & { status: number }>;

export type ErrorCode = keyof typeof ERRORS;

export type ErrorBody = { error: { code: ErrorCode; message: string; fields?: Record<string, string> } };
