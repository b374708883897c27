import { attachment } from "../attachments";
import { chatMessage, fileQuery, fileResponse } from "../chat";
import type { RouteSpecs } from "./route-spec";

export const attachmentRoutes = {
  "POST /api/attachments": {
    summary: "Send one picture or PDF to the team. The same clientMessageId stores it once",
    access: "visitor",
    rateLimit: "upload",
    query: fileQuery,
    uploads: true,
    status: 201,
    response: fileResponse,
    errors: ["not_found", "unsupported_file", "file_total_reached", "idempotency_conflict"],
  },
  "GET /api/conversations/[id]/attachments/[attachmentId]": {
    summary: "Download a file of one of this visitor's conversations",
    access: "visitor",
    produces: "*/*",
  },
  "POST /api/admin/conversations/[id]/attachments": {
    summary: "Reply with one picture or PDF, and take the conversation over",
    access: "owner",
    idempotent: true,
    uploads: true,
    status: 201,
    response: chatMessage,
    errors: ["unsupported_file"],
  },
  "GET /api/admin/conversations/[id]/attachments/[attachmentId]": {
    summary: "Download a file of a conversation",
    access: "owner",
    produces: "*/*",
  },
  "PUT /api/admin/widget-pictures/[slot]": {
    summary: "Set the widget's `logo` or `wechatQr`",
    access: "admin",
    uploads: true,
    response: attachment,
    errors: ["unsupported_file"],
  },
  "DELETE /api/admin/widget-pictures/[slot]": {
    summary: "Remove the widget's `logo` or `wechatQr`",
    access: "admin",
  },
  "GET /api/widget/pictures/[id]": {
    summary: "Download the widget's logo or WeChat QR code",
    access: "public",
    produces: "image/*",
  },
} satisfies RouteSpecs;
