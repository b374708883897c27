export { SiteSettings as default } from "@/components/console/site-settings/site-settings";
