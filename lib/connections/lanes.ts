/** The names of the two kinds of background work, apart from all that their workers import. */
export const FEEDS = "feeds";
export const INCOMING = "incoming";
