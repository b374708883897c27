export { ReviewPage as default } from "@/components/console/review/review-page";
