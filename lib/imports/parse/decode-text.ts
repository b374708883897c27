import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { decodeBuffer } from "encoding-sniffer";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";

const BOM_BYTES = 3;
const HEAD_BYTES = 16_384;

type Options = {
  /** The owner's word for what is not UTF-8 and does not say what it is. */
  encoding: string;
  /** From a Content-Type header. */
  charset?: string;
  /** HTML and XML may name their own encoding. In other text, such a tag is only an example. */
  markup?: boolean;
};

export function decodeText(bytes: Uint8Array, { encoding, charset, markup }: Options): string {
  const text = decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: charset,
    defaultEncoding: isUtf8(bytes) ? "utf-8" : encoding,
    maxBytes: markup ? HEAD_BYTES : BOM_BYTES,
  });
  // A page may carry a stray byte in a script or a clipped teaser. In a plain file, one is a wrong letter.
  const allowed = markup ? text.length / 500 : 0;
  const broken = isUtf8(bytes) ? 0 : text.split("\ufffd").length - 1;
  // Databases leave the odd NUL in an export. Many mean that this is not text.
  const nuls = text.split("\0").length - 1;
  if (broken > allowed || nuls > 1 + text.length / 500) throw new Refusal(REASONS.encoding);
  return stripVTControlCharacters(text).replaceAll("\0", "").replace(/\r\n?/g, "\n");
}
