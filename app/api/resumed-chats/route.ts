import { route } from "@/lib/http/route";
import { resumeChat } from "@/lib/mail/resuming/resume-chat";

export const POST = route("POST /api/resumed-chats", ({ body }) => resumeChat(body.link));

export { preflight as OPTIONS } from "@/lib/http/preflight";
