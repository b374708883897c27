export { BookingPage as default } from "@/components/console/bookings/booking-page";
