export { ConversationPage as default } from "@/components/console/inbox/conversation-page";
