export { InstallSettings as default } from "@/components/console/widget-settings/install-settings";
