import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import robotsParser from "robots-parser";
import { environment } from "@/lib/config/environment";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { type RawResponse, requestOnce, ROBOT_NAME } from "./request-once";
import { AskedToWait, secondsToWait } from "./retry-after";

export type Fetched = RawResponse & { url: string; isTemporary: boolean };

type Robots = ReturnType<typeof robotsParser>;
/** Throws to refuse an address before it is requested. */
type AddressGuard = (url: string) => Promise<void> | void;

const LONGEST_DELAY_SECONDS = 10;
const LONGEST_WAIT_SECONDS = 60;
const TRIES = 3;
const ROBOTS_BYTES = 500 * 1024;

/** One request at a time, with a pause between them, and none that robots.txt disallows. */
export class PoliteClient {
  private readonly robots = new Map<string, Promise<Robots>>();
  private pauseMs = environment().IMPORT_DELAY_MS;
  private lastRequestAt = 0;
  private notBefore = 0;

  constructor(
    private readonly signal: AbortSignal,
    private readonly pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }),
  ) {}

  /** Throws a Refusal for anything but a 200. */
  async get(url: string, mayFollow: (target: string) => boolean = () => true): Promise<Fetched> {
    const fetched = await this.follow(url, async (target) => {
      if (target !== url && !mayFollow(target)) throw new Refusal(REASONS.leadsAway(target));
      if ((await this.robotsOf(target)).isDisallowed(target, ROBOT_NAME)) throw new Refusal(REASONS.robots);
    });
    const { status } = fetched;
    if (status === 204) throw new Refusal(REASONS.empty);
    if (status !== 200) throw new Refusal(REASONS.status(status), kindOf(status));
    return fetched;
  }

  async sitemapsOf(url: string): Promise<string[]> {
    return (await this.robotsOf(url)).getSitemaps();
  }

  private async follow(start: string, admit: AddressGuard): Promise<Fetched> {
    let url = start;
    let isTemporary = false;
    for (let hops = 0; hops <= IMPORT_LIMITS.redirects; hops++) {
      await admit(url);
      const response = await this.request(url);
      const { status, headers } = response;
      if (status < 300 || status >= 400 || !headers.location) return { ...response, url, isTemporary };
      // Node reads a header's bytes as Latin-1, and servers send a Chinese path as UTF-8.
      const target = URL.parse(Buffer.from(headers.location, "latin1").toString(), url);
      if (!target || !/^https?:$/.test(target.protocol)) throw new Refusal(REASONS.leadsAway(headers.location));
      url = target.href;
      isTemporary ||= status !== 301 && status !== 308;
    }
    throw new Refusal(REASONS.tooManyRedirects);
  }

  /** A pause that the site asks for holds for the next request too, when this one has had its tries. */
  private async request(url: string): Promise<RawResponse> {
    for (let tries = 1; ; tries++) {
      const wait = Math.max(this.lastRequestAt + this.pauseMs, this.notBefore) - Date.now();
      if (wait > 0) await this.pause(wait);
      this.lastRequestAt = Date.now();
      const response = await requestOnce(url, this.signal);
      const seconds = secondsToWait(response);
      if (seconds === undefined) return response;
      if (seconds > LONGEST_WAIT_SECONDS) throw new AskedToWait(seconds);
      this.notBefore = Date.now() + seconds * 1_000;
      if (tries === TRIES) return response;
    }
  }

  private robotsOf(url: string): Promise<Robots> {
    const address = new URL("/robots.txt", url).href;
    const robots = this.robots.get(address) ?? this.fetchRobots(address);
    this.robots.set(address, robots);
    return robots;
  }

  /** As RFC 9309 has it: with no such file all is allowed, and with a server error nothing is. */
  private async fetchRobots(address: string): Promise<Robots> {
    const response = await this.follow(address, () => {}).catch(asRefusal);
    if (response instanceof Refusal) {
      if (response.kind === "failed") throw response;
      return robotsParser(address, "");
    }
    if (response.status >= 500) throw new Refusal(REASONS.robotsUnread(REASONS.status(response.status)), "failed");
    const robots = robotsParser(address, new TextDecoder().decode(response.bytes.subarray(0, ROBOTS_BYTES)));
    const asked = Math.min(robots.getCrawlDelay(ROBOT_NAME) ?? 0, LONGEST_DELAY_SECONDS);
    this.pauseMs = Math.max(this.pauseMs, asked * 1_000);
    return robots;
  }
}

function kindOf(status: number): Refusal["kind"] {
  if (status === 404 || status === 410) return "gone";
  return status >= 500 || status === 408 || status === 429 ? "failed" : "denied";
}
