import { type Chat, NO_CONVERSATION } from "./chat";
import { reportPresence } from "./report-presence";

export function startNewConversation(chat: Chat): void {
  reportPresence(chat, "left");
  chat.turns.abort();
  chat.turns = new AbortController();
  chat.set({ unsent: [], files: [] });
  dropConversation(chat);
}

export function forgetBrowser(chat: Chat): void {
  startNewConversation(chat);
  forgetVisitor(chat);
  chat.host.memory.write({ unsent: undefined });
  chat.set({ notice: chat.t.forgotten });
}

/** Also for a token that the server no longer knows. What is waiting to be sent stays. */
export function forgetVisitor(chat: Chat): void {
  chat.host.memory.write({ token: undefined, details: undefined });
  dropConversation(chat);
}

export function dropConversation(chat: Chat): void {
  chat.host.memory.write({ conversationId: undefined, seenId: undefined, activeAt: undefined, waiting: undefined });
  chat.host.memory.write({ cardEdits: undefined });
  chat.host.showUnread(0);
  chat.presence = "away";
  chat.set(NO_CONVERSATION);
}
