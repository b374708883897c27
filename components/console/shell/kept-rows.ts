export type KeptRow<Item> = { item: Item; isGone: boolean };

/**
 * A live list in which the `kept` rows stay where they stood when staff acted on them, though they have moved or left
 * since. Otherwise the next person's row would slide under the pointer, and take a second click.
 */
export function keepRows<Item extends { id: string }>(
  items: Item[],
  kept: Item[],
  compare: (one: Item, other: Item) => number,
): KeptRow<Item>[] {
  // A row that moved between the reading of two pages is on both.
  const current = new Map(items.map((item) => [item.id, item]));
  const places = new Map([...items, ...kept].map((item) => [item.id, item]));
  return [...places.values()]
    .sort(compare)
    .map((place) => ({ item: current.get(place.id) ?? place, isGone: !current.has(place.id) }));
}

/** Orders rows as the server does: by a moment, then by id. */
export function byTime<Item extends { id: string }>(
  timeOf: (item: Item) => string,
): (one: Item, other: Item) => number {
  return (one, other) => Date.parse(timeOf(one)) - Date.parse(timeOf(other)) || (one.id < other.id ? -1 : 1);
}
