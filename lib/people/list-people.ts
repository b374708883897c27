import "server-only";
import { searchNeedles } from "@/lib/contacts/search-needles";
import type { Page } from "@/lib/contracts/list";
import type { PeopleQuery, Person } from "@/lib/contracts/people";
import { getSettings } from "@/lib/settings/get-settings";
import { matchingSightings, newestMatches } from "./matching-sightings";
import { recentSightings } from "./recent-sightings";
import { newestSightingFirst, readSightingCursor, type Sighting, sightingCursor } from "./sighting";
import { summarisePeople } from "./summarise-people";

/** Each person is listed once, where their newest row falls. A page may hold fewer than `limit` and still have a next. */
export async function listPeople({ q, cursor, limit }: PeopleQuery): Promise<Page<Person>> {
  const needles = q ? searchNeedles(q, (await getSettings()).phoneRegion) : [];
  const isSearch = needles.length > 0;
  const from = readSightingCursor(cursor);
  const take = limit + 1;
  const { sightings, horizon } = merge(
    await (isSearch ? matchingSightings(needles, from, take) : recentSightings(from, take)),
    take,
  );
  const keys = sightings.map(({ key }) => key);
  const people = await summarisePeople(keys);
  const matchedAt = isSearch ? await newestMatches(needles, keys) : null;
  const listed = sightings.flatMap((sighting) => {
    const person = people.get(sighting.key);
    if (!person) return [];
    const newest = matchedAt?.get(sighting.key) ?? new Date(person.lastActiveAt);
    // Someone who was active a moment ago belongs on the first page, though their new row was not yet read.
    return cursor === undefined || newest <= sighting.at ? { sighting, person } : [];
  });
  const end = listed.length > limit ? listed[limit - 1]?.sighting : horizon;
  return { items: listed.slice(0, limit).map(({ person }) => person), nextCursor: end ? sightingCursor(end) : null };
}

/** Each person's newest sighting, down to where the first table with more rows left off. */
function merge(tables: Sighting[][], take: number): { sightings: Sighting[]; horizon?: Sighting } {
  const [horizon] = tables.flatMap((rows) => rows[take - 1] ?? []).sort(newestSightingFirst);
  const newest = new Map<string, Sighting>();
  for (const sighting of tables.flat().sort(newestSightingFirst)) {
    if (horizon && newestSightingFirst(sighting, horizon) > 0) break;
    if (!newest.has(sighting.key)) newest.set(sighting.key, sighting);
  }
  return { sightings: [...newest.values()], horizon };
}
