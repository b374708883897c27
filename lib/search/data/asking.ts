/** Matches a folded clause that asks something. */
export const ASKING =
  /\?|^\W*(?:(?:and|but|so|also|then) )?(?:what|which|who|when|where|why|how|is|are|do|does|did|can|could|will|would|should|may)\b|\b(?:tell me|to know|wonder(?:ing)?)\b|[吗呢哪谁啥几咋]|什么|怎[么样]|[如为]何|多[少久长钱大]|是否|能否|(.)[不没]\1|请问/;
