export { Playground as default } from "@/components/console/playground/playground";
