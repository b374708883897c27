export { ReplySettings as default } from "@/components/console/reply-settings/reply-settings";
