/** Stated limits. Tightening one breaks callers. */
export const LIMITS = {
  chatCharacters: 4_000,
  leadCharacters: 10_000,
  topicCharacters: 10_000,
  nameCharacters: 200,
  articleBytes: 1024 * 1024,
  uploadBytes: 50 * 1024 * 1024,
  jsonBytes: 256 * 1024,
  pageItems: 200,
} as const;
