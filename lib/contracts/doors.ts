import type { Locale, Text } from "./locale";

/** The services that a conversation can come through, beside the website. */
export const DOOR_NAMES = {
  "wecom-kf": { en: "WeCom customer service", zh: "微信客服" },
  "wechat-official": { en: "WeChat official account", zh: "微信公众号" },
} as const satisfies Record<string, Text>;

export type Door = keyof typeof DOOR_NAMES;

export const DOORS = Object.keys(DOOR_NAMES) as Door[];

export function doorOf(stored: string | null | undefined): Door | null {
  return DOORS.find((door) => door === stored) ?? null;
}

/** Who someone is on a connection. Only a service can say so: no typed contact is read as one of these. */
export function doorContact(door: Door, account: string, outsideId: string): string {
  return `${door}:${account}:${outsideId}`;
}

export function doorOfContact(contact: string | null | undefined): Door | null {
  return DOORS.find((door) => contact?.startsWith(`${door}:`)) ?? null;
}

/** Null in place of a door's contact, which nobody can ring or write to from elsewhere. */
export function typedContact(contact: string | null): string | null {
  return doorOfContact(contact) ? null : contact;
}

const PEOPLE: Record<Door, Text> = {
  "wecom-kf": { en: "WeChat customer", zh: "微信客户" },
  "wechat-official": { en: "WeChat follower", zh: "公众号用户" },
};
const SHOWN_OF_ID = 6;

/** The service's ids are long and mean nothing, so a person is told apart by the end of theirs. */
export function showContact(contact: string, locale: Locale): string {
  const door = doorOfContact(contact);
  return door ? `${PEOPLE[door][locale]} ${contact.slice(-SHOWN_OF_ID)}` : contact;
}
