import { all, textOf } from "../parse-html";

const ADDRESS = /^[^\s@<>]+@[^\s@<>]+\.[^\s@<>]+$/;
const SCRAMBLED =
  '[data-cfemail], a[href*="/cdn-cgi/l/email-protection"], joomla-hidden-mail, [data-domain], [style*="bidi-override"], bdo[dir=rtl]';

/** Addresses that are scrambled against spammers, and put right by a script or a style. */
export function decodeEmails(root: Element): void {
  for (const element of all(root, SCRAMBLED)) {
    const href = element.getAttribute("href");
    if (href?.includes("email-protection")) {
      const target = cloudflare(href.split("#")[1]);
      element.setAttribute("href", ADDRESS.test(target) ? `mailto:${target}` : "#");
    }
    const address = spellingsOf(element).find((spelling) => ADDRESS.test(spelling));
    if (address) element.textContent = address;
  }
}

function spellingsOf(element: Element): string[] {
  const attribute = (name: string): string => element.getAttribute(name) ?? "";
  const base64 = (name: string): string => Buffer.from(attribute(name), "base64").toString();
  const isReversed = /rtl/.test(attribute("style") + attribute("dir"));
  return [
    cloudflare(attribute("data-cfemail")),
    /^\[email\sprotected\]$/.test(textOf(element)) ? attribute("href").replace(/^mailto:|\?.*/g, "") : "",
    `${base64("first")}@${base64("last")}`,
    element.firstElementChild ? "" : `${attribute("data-user") || attribute("data-name")}@${attribute("data-domain")}`,
    isReversed ? [...textOf(element)].reverse().join("") : "",
  ];
}

/** The first byte is the key to the others. */
function cloudflare(hex = ""): string {
  const [key = 0, ...bytes] = Buffer.from(hex, "hex");
  return Buffer.from(bytes.map((byte) => byte ^ key)).toString();
}
