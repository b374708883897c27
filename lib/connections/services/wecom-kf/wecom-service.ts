import "server-only";
import { z } from "zod";
import type { WecomSettings } from "@/lib/contracts/connections";
import { FILE_TYPES } from "@/lib/contracts/file-limits";
import type { Address, Part, Service, TokenStore } from "../service";
import { ServiceError } from "../service-error";
import { wechatApi } from "../wechat/api";
import { acknowledge, openEnvelope } from "../wechat/envelope";
import { fetchMedia, uploadMedia } from "../wechat/media";
import { readXml } from "../wechat/xml";
import { CODES } from "./codes";
import { toArrival } from "./to-arrival";

const STATES = { new: 0, assistant: 1, queued: 2, human: 3 };
const ALREADY_SENT = 95033;
/** Any other picture goes as a file. Accounts of the limit differ between 2 MB and 10 MB, so this is the lower. */
const PICTURES = { types: ["image/jpeg", "image/png"], bytes: 2 * 2 ** 20 };

const page = z.object({
  next_cursor: z.string().optional(),
  has_more: z.coerce.boolean().default(false),
  msg_list: z.array(z.unknown()).default([]),
});
const chatState = z.object({ service_state: z.number() });

/** 微信客服. Its callback says only that there is news, which is then fetched. */
export function wecomService({ corpId, secret, token, aesKey, apiBase }: WecomSettings, tokens: TokenStore): Service {
  const keys = { token, aesKey, account: corpId };
  const tokenPath = `/cgi-bin/gettoken?${new URLSearchParams({ corpid: corpId, corpsecret: secret })}`;
  const api = wechatApi({ origin: apiBase ?? "https://qyapi.weixin.qq.com", tokenPath, tokens, codes: CODES });

  async function sendOnce({ line, person }: Address, message: object, msgid: string): Promise<void> {
    try {
      await api("/cgi-bin/kf/send_msg", { touser: person, open_kfid: line, msgid, ...message });
    } catch (error) {
      if (!(error instanceof ServiceError && error.code === ALREADY_SENT)) throw error;
    }
  }

  return {
    account: corpId,
    limits: {
      messages: 5,
      hours: 48,
      textBytes: 2_048,
      fileTypes: FILE_TYPES,
      menu: { textBytes: 1_024, items: 10, labelBytes: 128 },
    },
    canSend: true,

    // A "+" that was left unescaped arrives as a space.
    verify: (query) => openEnvelope(query, (query.get("echostr") ?? "").replaceAll(" ", "+"), keys),

    receive(query, body) {
      const { Event, Token = "", OpenKfId = "" } = readXml(openEnvelope(query, readXml(body).Encrypt ?? "", keys));
      return { feed: Event === "kf_msg_or_event" ? { line: OpenKfId, pass: Token } : undefined, acknowledge };
    },

    async pull({ line, cursor, pass }) {
      const asked = { open_kfid: line || undefined, cursor: cursor ?? undefined, token: pass || undefined, limit: 200 };
      const { next_cursor, has_more, msg_list } = page.parse(await api("/cgi-bin/kf/sync_msg", asked));
      const arrivals = msg_list.flatMap((listed) => toArrival(listed, line) ?? []);
      return { arrivals, cursor: next_cursor || undefined, hasMore: has_more };
    },

    async takeChat({ line, person }) {
      const chat = { open_kfid: line, external_userid: person };
      const state = chatState.parse(await api("/cgi-bin/kf/service_state/get", chat)).service_state;
      if (state === STATES.new) {
        await api("/cgi-bin/kf/service_state/trans", { ...chat, service_state: STATES.assistant });
      }
      return state !== STATES.queued && state !== STATES.human;
    },

    send: (to, part, msgid) => sendOnce(to, messageOf(part), msgid),

    async sendFile(to, file, msgid) {
      const msgtype = PICTURES.types.includes(file.type) && file.bytes.length <= PICTURES.bytes ? "image" : "file";
      await sendOnce(to, { msgtype, [msgtype]: await uploadMedia(api, msgtype, file) }, msgid);
    },

    fetchFile: (mediaId) => fetchMedia(api, mediaId),

    greet: async (code, text) => void (await api("/cgi-bin/kf/send_msg_on_event", { code, ...messageOf({ text }) })),

    check: async () => void (await api("/cgi-bin/kf/account/list", { offset: 0, limit: 1 })),
  };
}

function messageOf({ text, menu }: Part): object {
  if (!menu) return { msgtype: "text", text: { content: text } };
  const list = menu.map(({ id, label }) => ({ type: "click", click: { id, content: label } }));
  return { msgtype: "msgmenu", msgmenu: { head_content: text, list } };
}
