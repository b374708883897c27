export { ChecksPage as default } from "@/components/console/checks/checks-page";
