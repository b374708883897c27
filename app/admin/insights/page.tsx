export { InsightsPage as default } from "@/components/console/insights/insights-page";
