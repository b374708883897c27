import { createVisitor } from "@/lib/auth/create-visitor";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/visitors", () => createVisitor());

export { preflight as OPTIONS } from "@/lib/http/preflight";
