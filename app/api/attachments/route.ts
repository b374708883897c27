import { receiveFile } from "@/lib/attachments/check-file";
import { route } from "@/lib/http/route";
import { takeFile } from "@/lib/widget/take-file";

export const POST = route("POST /api/attachments", async ({ visitor, query, request }) =>
  takeFile(visitor, query, await receiveFile(request)),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
