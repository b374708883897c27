export { ModelSettings as default } from "@/components/console/model/model-settings";
