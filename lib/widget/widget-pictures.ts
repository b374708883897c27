import "server-only";
import { receiveFile } from "@/lib/attachments/check-file";
import { deleteFiles, withStoredFiles } from "@/lib/attachments/file-store";
import { serveFile } from "@/lib/attachments/serve-file";
import { found } from "@/lib/contracts/api-error";
import { type Attachment, WIDGET_PICTURES, type WidgetPicture } from "@/lib/contracts/attachments";
import { FILE_LIMITS, PICTURE_TYPES } from "@/lib/contracts/file-limits";
import { db } from "@/lib/db/database";

const NOT_A_PICTURE = { en: "Use a JPEG, PNG, GIF or WebP picture.", zh: "请使用 JPEG、PNG、GIF 或 WebP 图片。" };

/** A new picture gets a new path, so each may be cached for good. */
export async function widgetPicturePaths(): Promise<Partial<Record<WidgetPicture, string>>> {
  const rows = await db().attachment.findMany({ where: { slot: { in: [...WIDGET_PICTURES] } } });
  return Object.fromEntries(rows.map(({ id, slot }) => [slot, `/api/widget/pictures/${id}`]));
}

export function serveWidgetPicture(request: Request, id: string): Promise<Response> {
  return serveFile(request, { id, slot: { not: null } }, "public, max-age=31536000, immutable");
}

export async function setWidgetPicture(name: string, request: Request): Promise<Attachment> {
  const slot = slotNamed(name);
  const file = await receiveFile(request, {
    maxBytes: FILE_LIMITS.widgetPictureBytes,
    types: PICTURE_TYPES,
    refusal: NOT_A_PICTURE,
  });
  return withStoredFiles([file], ([stored]) =>
    db().$transaction(async (transaction) => {
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`widget ${slot}`}, 0))`;
      await transaction.attachment.deleteMany({ where: { slot } });
      await transaction.attachment.update({ where: { id: found(stored).id }, data: { slot } });
      return found(stored);
    }),
  );
}

export function removeWidgetPicture(name: string): Promise<void> {
  return deleteFiles({ slot: slotNamed(name) });
}

function slotNamed(name: string): WidgetPicture {
  return found(WIDGET_PICTURES.find((slot) => slot === name));
}
