export { PrivacySettings as default } from "@/components/console/privacy/privacy-settings";
