export { TeamSettings as default } from "@/components/console/team/team-settings";
