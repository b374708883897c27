import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import type { OfficialSettings } from "@/lib/contracts/connections";
import type { Content, Said, Service, TokenStore } from "../service";
import { ServiceError } from "../service-error";
import { wechatApi } from "../wechat/api";
import { acknowledge, checkSignature, closeEnvelope, openEnvelope } from "../wechat/envelope";
import { fetchMedia, uploadMedia } from "../wechat/media";
import { type Fields, readXml, writeXml } from "../wechat/xml";
import { CODES } from "./codes";

const NO_SUCH_PERSON = 40003;

/** 公众号. A reply that is ready in time is the callback's own answer; a later one needs a verified account. */
export function officialAccount(settings: OfficialSettings, tokens: TokenStore): Service {
  const { appId, appSecret, token, aesKey, apiBase } = settings;
  const keys = aesKey ? { token, aesKey, account: appId } : null;
  const credentials = new URLSearchParams({ grant_type: "client_credential", appid: appId, secret: appSecret ?? "" });
  const origin = apiBase ?? "https://api.weixin.qq.com";
  const api = wechatApi({ origin, tokenPath: `/cgi-bin/token?${credentials}`, tokens, codes: CODES });
  const sendText = async (touser: string, content: string): Promise<void> =>
    void (await api("/cgi-bin/message/custom/send", { touser, msgtype: "text", text: { content } }));

  /** With a key, a plain message is refused: its signature could be put on any body. */
  function open(query: URLSearchParams, body: string): Fields {
    if (keys) return readXml(openEnvelope(query, readXml(body).Encrypt ?? "", keys));
    checkSignature(query, token);
    return readXml(body);
  }

  return {
    account: appId,
    limits: { messages: 5, hours: 48, textBytes: 2_048, fileTypes: ["image/jpeg", "image/png", "image/gif"] },
    canSend: Boolean(appSecret),

    verify(query) {
      checkSignature(query, token);
      return query.get("echostr") ?? "";
    },

    receive(query, body) {
      const fields = open(query, body);
      const { ToUserName: line, FromUserName: person, MsgType, Event } = fields;
      if (!line || !person || !MsgType) throw new ApiError("unreadable");
      return {
        said: MsgType === "event" ? undefined : saidIn(fields, line, person),
        wantsGreeting: Event === "subscribe",
        acknowledge,
        answer(Content) {
          const CreateTime = Math.floor(Date.now() / 1000);
          const xml = writeXml({ ToUserName: person, FromUserName: line, CreateTime, MsgType: "text", Content });
          const headers = { "content-type": "text/xml; charset=utf-8" };
          return new Response(keys ? closeEnvelope(xml, keys) : xml, { headers });
        },
      };
    },

    send: ({ person }, { text }) => sendText(person, text),

    async sendFile({ person: touser }, file) {
      await api("/cgi-bin/message/custom/send", {
        touser,
        msgtype: "image",
        image: await uploadMedia(api, "image", file),
      });
    },

    fetchFile: appSecret ? (mediaId) => fetchMedia(api, mediaId) : undefined,

    /** WeChat checks the right to send before the recipient, so a message to nobody shows whether there is one. */
    async check() {
      if (!appSecret) return;
      await sendText("nobody", "test").catch((error: unknown) => {
        if (!(error instanceof ServiceError && error.code === NO_SUCH_PERSON)) throw error;
      });
    },
  };
}

function saidIn(fields: Fields, line: string, person: string): Said {
  const { MsgId, CreateTime } = fields;
  // The callback is live, so our own clock is near enough for the 48 hours.
  return { id: `${person} ${MsgId ?? CreateTime}`, at: new Date(), line, person, content: contentOf(fields) };
}

function contentOf({ MsgType: kind, Content, Recognition, MediaId, Label, Title, Url }: Fields): Content {
  const text = kind === "text" ? (Content ?? "") : Recognition || undefined;
  if (text !== undefined) return { kind: "text", text };
  if (kind === "location") return { kind, text: Label };
  if (kind === "link") return { kind, text: [Title, Url].join(" ") };
  if (kind === "shortvideo") return { kind: "video", mediaId: MediaId };
  const isMedia = kind === "image" || kind === "voice" || kind === "video" || kind === "file";
  return isMedia ? { kind, mediaId: MediaId } : { kind: "other" };
}
