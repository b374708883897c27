// No schema here, so that the widget can check a file before it sends it.

export const PICTURE_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"];
export const FILE_TYPES = [...PICTURE_TYPES, "application/pdf"];

export const FILE_LIMITS = {
  bytes: 10 * 2 ** 20,
  /** All that one visitor has sent, in all their conversations. */
  visitorBytes: 50 * 2 ** 20,
  /** From one address, which can make any number of visitors. */
  addressBytesADay: 200 * 2 ** 20,
  widgetPictureBytes: 2 * 2 ** 20,
} as const;

export function formatSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}
