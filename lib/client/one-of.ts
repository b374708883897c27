/** Text from the address or a control, if it is one of these choices. */
export function oneOf<Choice extends string>(labels: Record<Choice, unknown>, text: string): Choice | undefined {
  return Object.hasOwn(labels, text) ? (text as Choice) : undefined;
}
