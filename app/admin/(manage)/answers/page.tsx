export { TaughtPage as default } from "@/components/console/taught/taught-page";
