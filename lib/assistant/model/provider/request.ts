import { estimateTokens } from "../estimate-tokens";
import type { Tool } from "./define-tool";

/**
 * Every call stands alone: one system message and one user message. With no earlier assistant message in it, there
 * is no reasoning to send back, and a turn's later calls are no larger than its first.
 */
export type ModelRequest = { instructions: string; prompt: string; tools: Tool[]; leastContext?: number };

export function sizeOf({ instructions, prompt, tools }: ModelRequest): number {
  return tools.reduce((sum, { tokens }) => sum + tokens, estimateTokens(instructions) + estimateTokens(prompt));
}
