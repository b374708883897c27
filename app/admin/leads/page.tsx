export { LeadList as default } from "@/components/console/leads/lead-list";
