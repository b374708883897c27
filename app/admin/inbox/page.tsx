export { InboxPage as default } from "@/components/console/inbox/inbox-page";
