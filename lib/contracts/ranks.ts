/** The order of requests, in the queue and on each channel. It is stored, so the numbers stay as they are. */
export const RANK = {
  urgent: 0,
  withContact: 1,
  anonymous: 2,
  /** With a contact, from a sender who has had their share. */
  pastShare: 3,
  /** Anonymous, from a sender who has had their share. People get one row and one digest for all of them. */
  burst: 4,
} as const;

export type Rank = (typeof RANK)[keyof typeof RANK];
