import { LOCALES } from "../locale";
import type { DoorTemplateKey } from "./door-replies";
import { type OwnTemplates, type TemplateKey, templateOf } from "./reply-templates";

type Swaps = Partial<Record<TemplateKey, DoorTemplateKey>>;

/** These speak of "this site" or its chat. An owner who has worded one means it everywhere, until they word the door's too. */
const REWORDED: Swaps = {
  greeting: "doorGreeting",
  identity: "doorIdentity",
  stop: "doorStop",
  stopUnsure: "doorStopUnsure",
  stopRest: "doorStopRest",
  list: "doorList",
  nobodyThere: "doorNobodyThere",
};

/** These lean on the widget's cards, buttons and forms, however the owner words them. */
const REPLACED: Swaps = {
  clarify: "doorClarify",
  offerMessage: "doorOfferMessage",
  askHowToReach: "doorReplyHere",
  askForMessage: "doorReplyHere",
  contactKnown: "doorContactKnown",
  contactNoted: "doorContactNoted",
  alreadySent: "doorAlreadySent",
  bookingNoCall: "doorNoCall",
  bookingUseForm: "doorTooManyQuestions",
  bookingHowToConfirm: "doorHowToConfirm",
  messageForm: "doorAskMessage",
};

/** The wordings for a turn in a messaging app. Without `canSend`, the team's answer has to be fetched. */
export function templatesAtDoor(own: OwnTemplates, canSend: boolean): OwnTemplates {
  const atDoor = { ...own };
  const swaps = Object.entries({ ...REWORDED, ...REPLACED }) as [TemplateKey, DoorTemplateKey][];
  for (const [key, usual] of swaps) {
    const swap = usual === "doorReplyHere" && !canSend ? "doorReplyOnAsking" : usual;
    const wordings = LOCALES.map((locale) => {
      const isOwners = key in REWORDED && templateOf(own, locale, key) !== templateOf({}, locale, key);
      return [locale, templateOf(own, locale, isOwners && !own[swap]?.[locale]?.trim() ? key : swap)];
    });
    atDoor[key] = Object.fromEntries(wordings);
  }
  return atDoor;
}
