export { ConnectionSettings as default } from "@/components/console/connections/connection-settings";
