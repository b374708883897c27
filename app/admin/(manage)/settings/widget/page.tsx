export { WidgetSettings as default } from "@/components/console/widget-settings/widget-settings";
