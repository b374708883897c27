export { BookingQueue as default } from "@/components/console/bookings/booking-queue";
