import type { Text } from "@/lib/contracts/locale";

/** Why `normaliseContact` refused this, and how to mend it. */
export function contactProblem(typed: string): Text {
  const plain = typed.normalize("NFKC");
  if (plain.includes("@")) {
    return {
      en: "That email address looks incomplete. Write it like name@example.com.",
      zh: "邮箱地址似乎不完整，请按 name@example.com 的格式填写。",
    };
  }
  if (plain.replace(/\D/g, "").length >= 5 && !/[a-z]{2}/i.test(plain)) {
    return {
      en: "That phone number could not be read. Check it and add the country code, as in +44 20 7946 0958.",
      zh: "无法识别这个电话号码。请核对并加上国家代码，例如 +86 138 0013 8000。",
    };
  }
  return {
    en: "Give one phone number, an email address, or a WeChat ID written as wechat:ID.",
    zh: "请填写一个电话号码、邮箱，或按“微信 ID”的格式填写微信号。",
  };
}
