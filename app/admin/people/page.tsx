export { PeoplePage as default } from "@/components/console/people/people-page";
