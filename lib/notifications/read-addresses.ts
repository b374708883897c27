import { invalidField } from "@/lib/contracts/api-error";
import { isEmail, normaliseEmail } from "@/lib/contracts/team";

/** Takes a list as it is typed or pasted from a mail program: any separator, with or without names. */
export function readAddresses(typed: string, field: string, most: number): string[] {
  const addresses = normaliseEmail(typed)
    .replace(/"[^"]*"|mailto:/g, "")
    .replace(
      /[^,;、\n<>]*<([^<>]*)>/g,
      (whole, inside: string) => `${whole.match(/\S+@\S+(?=\s)/g)?.join() ?? ""},${inside},`,
    )
    .split(/[,;、\s]+/)
    .filter(Boolean);
  const wrong = addresses.find((address) => !isEmail(address));
  if (wrong) throw invalidField(field, { en: `“${wrong}” is not an email address.`, zh: `“${wrong}”不是邮箱地址。` });
  const distinct = [...new Set(addresses)];
  if (distinct.length === 0) throw invalidField(field, { en: "Enter an email address.", zh: "请填写邮箱地址。" });
  if (distinct.length > most) {
    throw invalidField(field, { en: `Too many addresses: ${most} at most.`, zh: `最多 ${most} 个地址。` });
  }
  return distinct;
}
