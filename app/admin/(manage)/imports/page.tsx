export { ImportsPage as default } from "@/components/console/imports/imports-page";
