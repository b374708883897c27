import { randomInt, timingSafeEqual } from "node:crypto";
import { decrypt, encrypt, getSignature } from "@wecom/crypto";
import { ApiError } from "@/lib/contracts/api-error";
import { writeXml } from "./xml";

export type Keys = { token: string; aesKey: string; account: string };

/** Without a ciphertext it is the official account's plain signature, which covers no part of the body. */
export function checkSignature(query: URLSearchParams, token: string, ciphertext?: string): void {
  const given = Buffer.from(query.get(ciphertext === undefined ? "signature" : "msg_signature") ?? "");
  const [timestamp, nonce] = [query.get("timestamp") ?? "", query.get("nonce") ?? ""];
  const expected = Buffer.from(getSignature(token, timestamp, nonce, ciphertext ?? ""));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw new ApiError("bad_signature");
}

/** The message, if it was signed with this token and encrypted for this account. */
export function openEnvelope(query: URLSearchParams, ciphertext: string, { token, aesKey, account }: Keys): string {
  checkSignature(query, token, ciphertext);
  try {
    const { id, message } = decrypt(aesKey, ciphertext);
    if (id === account) return message;
  } catch {
    // Under another key it decrypts to noise.
  }
  throw new ApiError("bad_signature");
}

export function closeEnvelope(message: string, { token, aesKey, account }: Keys): string {
  const [TimeStamp, Nonce] = [Math.floor(Date.now() / 1000), String(randomInt(2 ** 32))];
  const Encrypt = encrypt(aesKey, message, account);
  return writeXml({ Encrypt, MsgSignature: getSignature(token, TimeStamp, Nonce, Encrypt), TimeStamp, Nonce });
}

/** Anything else, silence included, shows the person an error and brings the callback again. */
export function acknowledge(): Response {
  return new Response("success", { headers: { "content-type": "text/plain" } });
}
