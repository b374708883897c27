export { SettingsFrame as default } from "@/components/console/shell/settings-frame";
