export { PersonPrivacyPage as default } from "@/components/console/privacy/person-privacy-page";
