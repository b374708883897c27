import { redirect } from "next/navigation";

export default function Gaps(): never {
  redirect("/admin/review");
}
