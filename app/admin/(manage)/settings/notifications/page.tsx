export { NotificationSettings as default } from "@/components/console/notifications/notification-settings";
