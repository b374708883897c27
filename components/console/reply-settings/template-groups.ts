import { bookingReplies } from "@/lib/contracts/templates/booking-replies";
import { doorReplies } from "@/lib/contracts/templates/door-replies";
import type { TemplateKey } from "@/lib/contracts/templates/reply-templates";
import type { replySettingsMessages } from "@/lib/i18n/reply-settings";

export type GroupName = keyof typeof replySettingsMessages.en.groups;

/** Within a group, in the order that a reply says them. */
export const TEMPLATE_GROUPS: [GroupName, TemplateKey[]][] = [
  ["stop", ["stop", "stopUnsure", "stopRest", "nearest", "offerMessage"]],
  [
    "handoff",
    [
      "handoff",
      "handoffRest",
      "handoffPerson",
      "handoffTopic",
      "handoffFile",
      "handoffUnfinished",
      "emergency",
      "handoffEmergency",
      "someoneThere",
      "nobodyThere",
      "articlesRead",
      "meanwhile",
      "askHowToReach",
      "askForMessage",
      "contactKnown",
      "contactNoted",
      "contactCorrected",
      "callBackChoice",
    ],
  ],
  ["contact", ["contactDetails", "urgentLine"]],
  ["pages", ["openPage", "list", "clarify", "more"]],
  ["dates", ["pastEvent", "pageDate", "pastLabel"]],
  [
    "smallTalk",
    ["greeting", "thanks", "goodbye", "acknowledged", "identity", "cancelled", "nothingToCancel", "alreadySent"],
  ],
  ["booking", Object.keys(bookingReplies.en) as TemplateKey[]],
  ["door", Object.keys(doorReplies.en) as TemplateKey[]],
];
