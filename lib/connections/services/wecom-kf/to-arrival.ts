import { z } from "zod";
import type { Arrival, Content } from "../service";
import { failureOf } from "./codes";

const FROM_CUSTOMER = 3;
const FROM_STAFF = 5;
const CHAT_ENDED = 3;

const words = z.string().optional();
const media = z.object({ media_id: words }).optional();
const whose = { open_kfid: words, external_userid: words };

const item = z.object({
  ...whose,
  msgid: z.string(),
  send_time: z.number(),
  origin: z.number(),
  servicer_userid: words,
  msgtype: z.string(),
  text: z.object({ content: z.string(), menu_id: words }).optional(),
  image: media,
  voice: media,
  video: media,
  file: media,
  location: z.object({ name: words, address: words }).optional(),
  link: z.object({ title: words, url: words }).optional(),
  event: z
    .object({
      ...whose,
      event_type: z.string(),
      welcome_code: words,
      fail_msgid: words,
      fail_type: z.number().default(0),
      change_type: z.number().optional(),
    })
    .optional(),
});
type Item = z.output<typeof item>;

/** One entry of kf/sync_msg's list. Null for what concerns nobody here, so that it cannot hold up those after it. */
export function toArrival(listed: unknown, feedLine: string): Arrival | null {
  const { data } = item.safeParse(listed);
  if (!data) return null;
  const { event, origin } = data;
  const at = new Date(data.send_time * 1000);
  const line = data.open_kfid || event?.open_kfid || feedLine;
  const person = data.external_userid || event?.external_userid;
  if (event?.fail_msgid) return { type: "failed", key: event.fail_msgid, cause: failureOf(event.fail_type) };
  if (event?.welcome_code) return { type: "entered", code: event.welcome_code, at };
  if (!person) return null;
  if (event?.event_type === "session_status_change") {
    return { type: event.change_type === CHAT_ENDED ? "ended" : "taken", line, person, at };
  }
  if (event || (origin !== FROM_CUSTOMER && origin !== FROM_STAFF)) return null;
  const staff = origin === FROM_STAFF ? (data.servicer_userid ?? "") : undefined;
  return { type: "said", id: data.msgid, at, line, person, staff, content: contentOf(data) };
}

function contentOf(data: Item): Content {
  const { msgtype: kind, text, location, link } = data;
  if (text) return { kind: "text", text: text.content, tapped: text.menu_id };
  if (location) return { kind: "location", text: [location.name, location.address].join(" ") };
  if (link) return { kind: "link", text: [link.title, link.url].join(" ") };
  const isMedia = kind === "image" || kind === "voice" || kind === "video" || kind === "file";
  return isMedia ? { kind, mediaId: data[kind]?.media_id } : { kind: "other" };
}
