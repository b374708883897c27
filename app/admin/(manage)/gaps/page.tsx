export { GapList as default } from "@/components/console/gaps/gap-list";
