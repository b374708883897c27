import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import { FILE_LIMITS, formatSize } from "@/lib/contracts/file-limits";
import { db, type Transaction } from "@/lib/db/database";
import { countShare } from "@/lib/http/count-share";

const DAY_SECONDS = 86_400;
const TOTAL = formatSize(FILE_LIMITS.visitorBytes);

/** In bytes. Staff's files do not count. */
export async function roomLeft(client: Transaction, visitorId: string): Promise<number> {
  const where = { message: { role: "visitor", conversation: { visitorId } } } as const;
  const { _sum } = await client.attachment.aggregate({ where, _sum: { size: true } });
  return FILE_LIMITS.visitorBytes - (_sum.size ?? 0);
}

/** In a transaction it holds the room until the end, so files that are sent at once cannot pass the total together. */
export async function requireRoom(client: Transaction, visitorId: string, bytes: number): Promise<void> {
  await client.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`files ${visitorId}`}, 0))`;
  if (bytes <= (await roomLeft(client, visitorId))) return;
  throw new ApiError("file_total_reached", {
    message: {
      en: `You can send ${TOTAL} of files in all, and this one would pass that. Describe it in a message instead.`,
      zh: `你发送的文件合计不能超过 ${TOTAL}，加上这个就超了。请改用文字说明。`,
    },
  });
}

/** Keeps one address from filling the disk. In kilobytes, since refused files count too and the counter has 32 bits. */
export async function limitAddressFiles(bytes: number): Promise<void> {
  const sent = await countShare(db(), "files", Math.ceil(bytes / 1024), DAY_SECONDS);
  if (sent * 1024 <= FILE_LIMITS.addressBytesADay) return;
  throw new ApiError("rate_limited", {
    retryAfterSeconds: DAY_SECONDS,
    message: {
      en: "Too many files have come from your network today. Describe it in a message instead.",
      zh: "你所在的网络今天发送的文件太多了，请改用文字说明。",
    },
  });
}
