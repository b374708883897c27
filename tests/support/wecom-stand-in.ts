import { randomUUID } from "node:crypto";
import { AES_KEY, callback, type Deliver, HOURS_48, type Media, refuse, startApi, TOKEN, xml } from "./wechat";

export const CORP_ID = "wwStandInCorp";
export const KF_ID = "wkStandInAccount";
const SECRET = "stand-in-secret";
/** Shorter than was asked for, as the documents warn that a page may be. */
const PAGE = 3;

type Received = { msgid: string; text: string; file?: Media; menu?: { id: string; content: string }[] };
type Chat = { state: number; wroteAt: number; sent: number; received: Received[] };

const bytes = (text = "") => Buffer.byteLength(text);

/** WeCom customer service, with its documented rules: states, 48 hours, five messages, sizes, and one use of a msgid. */
export async function startWecom() {
  const feed: object[] = [];
  const chats = new Map<string, Chat>();
  const greetings: string[] = [];
  const chat = (person: string) =>
    chats.get(person) ?? chats.set(person, { state: 0, wroteAt: 0, sent: 0, received: [] }).get(person)!;

  const api = await startApi(
    "/cgi-bin/gettoken",
    (query) => query.get("corpid") === CORP_ID && query.get("corpsecret") === SECRET,
    {
      "/cgi-bin/kf/account/list": () => ({ account_list: [{ open_kfid: KF_ID }] }),
      "/cgi-bin/kf/sync_msg": ({ cursor = "0", open_kfid }) => {
        if (open_kfid !== KF_ID) return refuse(95000);
        const end = Math.min(Number(cursor) + PAGE, feed.length);
        return {
          msg_list: feed.slice(Number(cursor), end),
          next_cursor: String(end),
          has_more: Number(end < feed.length),
        };
      },
      "/cgi-bin/kf/service_state/get": ({ external_userid }) => ({ service_state: chat(external_userid).state }),
      "/cgi-bin/kf/service_state/trans": ({ external_userid, service_state }) => {
        if (service_state <= chat(external_userid).state) return refuse(95016);
        chat(external_userid).state = service_state;
        return {};
      },
      "/cgi-bin/kf/send_msg_on_event": ({ text }) => (greetings.push(text.content), {}),
      "/cgi-bin/kf/send_msg": ({ touser, open_kfid, msgid, msgtype, text, msgmenu, ...rest }): object => {
        const file = api.media.get(rest[msgtype]?.media_id);
        if (!text && !msgmenu && file?.type !== msgtype) return refuse(40007);
        const to = chat(touser);
        const menu = msgmenu?.list.map(({ click }: any) => click);
        const fits = menu
          ? bytes(msgmenu.head_content) <= 1024 &&
            menu.length <= 10 &&
            menu.every(({ id, content }: any) => bytes(id) <= 64 && bytes(content) <= 128)
          : file || (text.content !== "" && bytes(text.content) <= 2048);
        if (open_kfid !== KF_ID) return refuse(95000);
        if (!fits || !/^[\w-]{1,32}$/.test(msgid)) return refuse(40058);
        if (to.received.some((earlier) => earlier.msgid === msgid)) return refuse(95033);
        if (to.state > 1) return refuse(95018);
        if (Date.now() - to.wroteAt > HOURS_48) return refuse(95002);
        if (to.sent >= 5) return refuse(95001);
        to.sent++;
        to.received.push({ msgid, text: text?.content ?? msgmenu?.head_content ?? "", menu, file });
        return { msgid };
      },
    },
    { image: { bytes: 2 * 2 ** 20, endings: /\.(jpg|png)$/ }, file: { bytes: 20 * 2 ** 20 } },
  );

  function add(item: object, at = Date.now()) {
    feed.push({ msgid: randomUUID(), send_time: Math.floor(at / 1000), ...item });
  }

  return {
    api,
    chat,
    greetings,
    settings: { type: "wecom-kf", corpId: CORP_ID, secret: SECRET, token: TOKEN, aesKey: AES_KEY, apiBase: api.url },
    texts: (person: string) => chat(person).received.map(({ text }) => text),
    /** A string is a text message. Nothing is delivered until `notify`. */
    writes(person: string, content: string | object, at = Date.now()) {
      Object.assign(chat(person), { wroteAt: at, sent: 0, state: chat(person).state % 4 });
      const message = typeof content === "string" ? { msgtype: "text", text: { content } } : content;
      add({ origin: 3, open_kfid: KF_ID, external_userid: person, ...message }, at);
    },
    staffWrite(person: string, servicer_userid: string, content: string) {
      chat(person).state = 3;
      add({
        origin: 5,
        open_kfid: KF_ID,
        external_userid: person,
        servicer_userid,
        msgtype: "text",
        text: { content },
      });
    },
    event: (person: string, event: object) =>
      add({ origin: 4, msgtype: "event", event: { open_kfid: KF_ID, external_userid: person, ...event } }),
    notify(deliver: Deliver, account = CORP_ID, token = TOKEN) {
      const news = { ToUserName: account, MsgType: "event", Event: "kf_msg_or_event", Token: "pass", OpenKfId: KF_ID };
      return deliver(...callback(xml(news), account, token));
    },
  };
}
export type Wecom = Awaited<ReturnType<typeof startWecom>>;
