import { caller, link } from "../caller";

export const replyWithFile = caller("POST /api/admin/conversations/[id]/attachments");
export const attachmentLink = link("GET /api/admin/conversations/[id]/attachments/[attachmentId]");

export const setWidgetPicture = caller("PUT /api/admin/widget-pictures/[slot]");
export const removeWidgetPicture = caller("DELETE /api/admin/widget-pictures/[slot]");

export function formWith(file: File): FormData {
  const form = new FormData();
  form.set("file", file);
  return form;
}
