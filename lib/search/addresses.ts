import { pathOfAddress, TRACKING } from "@/lib/contracts/path-of-address";

const NAMES_A_PAGE = /^(p|page|cat|\w*id)=/i;

/** Finds an article by its address as a visitor's browser has it. */
export class Addresses {
  /** By path and query, then by host. */
  private readonly slugs = new Map<string, Map<string, string>>();
  private readonly hosts = new Set<string>();

  add(address: string, slug: string): void {
    const { host, keys } = read(address);
    this.slugs.set(keys[0]!, (this.slugs.get(keys[0]!) ?? new Map()).set(host, slug));
    this.hosts.add(host);
  }

  remove(address: string, slug: string): void {
    const { host, keys } = read(address);
    const byHost = this.slugs.get(keys[0]!);
    if (byHost?.get(host) === slug) byHost.delete(host);
  }

  /** A host that no article has, such as a staging copy, stands for any. */
  slugAt(address: string): string | undefined {
    const { host, keys } = read(address);
    return keys
      .map((key) => this.slugs.get(key))
      .map((byHost) => (this.hosts.has(host) ? byHost?.get(host) : byHost?.values().next().value))
      .find(Boolean);
  }
}

/** The keys run from the whole query down to none, unless the query is what names the page. */
function read(address: string): { host: string; keys: string[] } {
  const url = URL.parse(address.trim(), "http://-");
  if (!url || !address.trim()) return { host: "", keys: [""] };
  const path = pathOfAddress(url.pathname).replace(/\.html?$/, "");
  const pairs = [...url.searchParams].flatMap(([name, value]) => (TRACKING.test(name) ? [] : `${name}=${value}`));
  const naming = pairs.sort().filter((pair) => NAMES_A_PAGE.test(pair));
  const queries = [pairs, ...pairs.map((pair) => [pair]), naming];
  return { host: url.host.replace(/^www\./, ""), keys: queries.map((query) => `${path}?${query.join("&")}`) };
}
