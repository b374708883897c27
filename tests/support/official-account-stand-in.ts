import {
  AES_KEY,
  callback,
  decrypt,
  type Deliver,
  field,
  HOURS_48,
  refuse,
  sign,
  startApi,
  TOKEN,
  xml,
} from "./wechat";

export const APP_ID = "wxStandInApp";
const APP_SECRET = "stand-in-app-secret";
const ACCOUNT = "gh_standin";

type Chat = { wroteAt: number; sent: number; pushed: string[] };

/** An official account, with its documented rules: the shape of an answer, 48 hours, five sends, and verification. */
export async function startOfficialAccount({ verified = true, encrypted = true } = {}) {
  const chats = new Map<string, Chat>();
  const chat = (person: string) =>
    chats.get(person) ?? chats.set(person, { wroteAt: 0, sent: 0, pushed: [] }).get(person)!;
  // Neighbours that a number could not tell apart.
  let lastId = 2n ** 62n;

  const api = await startApi(
    "/cgi-bin/token",
    (query) => query.get("appid") === APP_ID && query.get("secret") === APP_SECRET,
    {
      "/cgi-bin/message/custom/send": ({ touser, text, image }): object => {
        const picture = api.media.get(image?.media_id);
        const to = chats.get(touser);
        if (!verified) return refuse(48001);
        if (!to) return refuse(40003);
        if (!text && !picture) return refuse(40007);
        if (text && (!text.content || Buffer.byteLength(text.content) > 2048)) return refuse(45002);
        if (Date.now() - to.wroteAt > HOURS_48) return refuse(45015);
        if (to.sent >= 5) return refuse(45047);
        to.sent++;
        to.pushed.push(text?.content ?? `image: ${picture?.name}`);
        return {};
      },
    },
    { image: { bytes: 10 * 2 ** 20, endings: /\.(jpe?g|png|gif)$/ } },
  );

  /** The text that the person sees, or null for "success". Anything else would show them an error, and throws. */
  async function readAnswer(person: string, response: Response) {
    let body = await response.text();
    if (response.status !== 200) throw new Error(`The callback answered ${response.status}: ${body}`);
    if (body === "success") return null;
    if (encrypted) {
      const [Encrypt = "", TimeStamp = "", Nonce = ""] = ["Encrypt", "TimeStamp", "Nonce"].map((name) =>
        field(body, name),
      );
      const { message, account } = decrypt(Encrypt);
      if (field(body, "MsgSignature") !== sign(TOKEN, TimeStamp, Nonce, Encrypt) || account !== APP_ID)
        throw new Error(body);
      body = message;
    }
    const content = field(body, "Content") ?? "";
    const isAddressed = field(body, "ToUserName") === person && field(body, "FromUserName") === ACCOUNT;
    if (!isAddressed || !field(body, "CreateTime") || !content || Buffer.byteLength(content) > 2048)
      throw new Error(body);
    return content;
  }

  /** A string is a text message. Returns what delivers it, which may be called again as WeChat would. */
  function message(person: string, content: string | Record<string, string>) {
    Object.assign(chat(person), { wroteAt: Date.now(), sent: 0 });
    const fields = typeof content === "string" ? { MsgType: "text", Content: content } : content;
    const head = { ToUserName: ACCOUNT, FromUserName: person, CreateTime: Math.floor(Date.now() / 1000) };
    const document = xml({ ...head, ...fields, ...(fields.MsgType !== "event" && { MsgId: String(++lastId) }) });
    return async (deliver: Deliver) =>
      readAnswer(person, await deliver(...callback(document, encrypted ? APP_ID : undefined)));
  }

  const aesKey = encrypted ? AES_KEY : undefined;
  const settings = {
    type: "wechat-official",
    appId: APP_ID,
    token: TOKEN,
    aesKey,
    appSecret: APP_SECRET,
    apiBase: api.url,
  };
  return { api, chat, message, settings };
}
