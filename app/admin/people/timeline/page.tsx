export { TimelinePage as default } from "@/components/console/timeline/timeline-page";
