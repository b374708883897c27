export { ImportPage as default } from "@/components/console/imports/import-page";
