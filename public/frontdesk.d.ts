// Types for the `window.Frontdesk` that embed.js defines. Copy this file into your own project.

export type FrontdeskEvents = {
  open: undefined;
  close: undefined;
  /** The visitor sent a message. */
  message: { text: string };
  /** The assistant or a person replied. The assistant's text is Markdown. */
  reply: {
    role: "assistant" | "staff";
    text: string;
    kind?: "answer" | "stop" | "handoff" | "clarify" | "draft" | "receipt" | "smalltalk";
  };
  /** The visitor confirmed a call-back request on its card. */
  booking: { id: string };
  /** The visitor left a message through the form. */
  lead: { id: string };
  /** The number of unread messages from staff changed. */
  unread: { count: number };
};

export type Frontdesk = {
  open(): void;
  close(): void;
  /** Opens the widget and sends the text as the visitor's message. */
  ask(text: string): void;
  /** Returns a function that removes the handler. */
  on<Name extends keyof FrontdeskEvents>(event: Name, handler: (detail: FrontdeskEvents[Name]) => void): () => void;
};

declare global {
  interface Window {
    /** There once embed.js has run, which it announces with `frontdesk:ready`. */
    Frontdesk?: Frontdesk;
  }
  interface WindowEventMap {
    "frontdesk:ready": Event;
  }
}
