export { HomePage as default } from "@/components/console/home/home-page";
