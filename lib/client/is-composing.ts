/** Safari ends the composition first, and then sends the key that ended it with code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
