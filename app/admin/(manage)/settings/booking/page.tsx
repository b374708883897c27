export { BookingSettings as default } from "@/components/console/booking-settings/booking-settings";
