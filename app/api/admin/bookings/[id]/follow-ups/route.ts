import { addFollowUp } from "@/lib/bookings/add-follow-up";
import { followUp, followUpInput } from "@/lib/contracts/bookings";
import { route } from "@/lib/http/route";

export const POST = route(
  { summary: "Record a follow-up on a booking", access: "owner", body: followUpInput, status: 201, response: followUp },
  ({ params, body, staff }) => addFollowUp(params.id, body.text, staff),
);
