import { localeOfText } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { indexOf } from "./index-of";
import type { SearchIndex } from "./search-index";

const CONTACT_TITLE = { en: "Contact", zh: "联系方式" };

let latest: { key: string; index: SearchIndex } | undefined;

/** The site facts and contact details, each as a short article under its label. */
export function factsIndex({ siteFacts, contactDetails }: Settings): SearchIndex {
  const contact = contactDetails ? [{ label: CONTACT_TITLE[localeOfText(contactDetails)], value: contactDetails }] : [];
  const facts = [...siteFacts, ...contact];
  const key = JSON.stringify(facts);
  if (latest?.key !== key) {
    const articles = facts.map(({ label, value }, at) => ({ slug: `fact/${at}`, title: label, body: value }));
    latest = { key, index: indexOf(articles, true) };
  }
  return latest.index;
}
