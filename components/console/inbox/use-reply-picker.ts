import { type KeyboardEvent, useState } from "react";
import { useSavedReplies } from "@/lib/client/resources/inbox";
import { MOST_SAVED_REPLIES, type SavedReply } from "@/lib/contracts/saved-replies";

/** A last line that starts with the slash key, as Chinese input methods type it too. */
const SEARCH = /(^|\n)[/／、]([^\n]*)$/;

export type ReplyPicker = {
  isOpen: boolean;
  matches: SavedReply[];
  active?: SavedReply;
  insert(reply: SavedReply): void;
  /** True if the key was the picker's. */
  takesKey(event: KeyboardEvent): boolean;
};

/** Offers saved replies for what follows a slash, and puts the chosen one in its place. */
export function useReplyPicker(text: string, type: (text: string) => void): ReplyPicker {
  const { items } = useSavedReplies({ query: { limit: MOST_SAVED_REPLIES } });
  const [moved, setMoved] = useState({ text, index: 0, isClosed: false });
  if (moved.text !== text) setMoved({ text, index: 0, isClosed: false });
  const wanted = SEARCH.exec(text)?.[2]?.trim().toLowerCase();
  const isOpen = wanted !== undefined && !moved.isClosed;
  const sorted = isOpen ? (items ?? []).toSorted((one, other) => one.title.localeCompare(other.title)) : [];
  const holding = (part: "title" | "text"): SavedReply[] =>
    sorted.filter((reply) => reply[part].toLowerCase().includes(wanted ?? ""));
  const matches = [...new Set([...holding("title"), ...holding("text")])];
  const active = matches[moved.index];

  function insert(reply: SavedReply): void {
    type(text.replace(SEARCH, (_search, lineBreak: string) => lineBreak + reply.text));
  }

  function takesKey({ key, shiftKey }: KeyboardEvent): boolean {
    const by = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (!isOpen || shiftKey) return false;
    if (key === "Escape") setMoved({ ...moved, isClosed: true });
    else if (active && by) setMoved({ ...moved, index: (moved.index + by + matches.length) % matches.length });
    else if (active && (key === "Enter" || key === "Tab")) insert(active);
    // A search that found nothing is not sent to the visitor by mistake.
    else return key === "Enter";
    return true;
  }

  return { isOpen, matches, active, insert, takesKey };
}
