import { pageOf } from "../list";
import { peopleQuery, person, personProfile, personQuery } from "../people";
import { erasure, expiring, expiringQuery, holdings, privacyRequest } from "../privacy";
import { timelineItem, timelineQuery } from "../timeline";
import type { RouteSpecs } from "./route-spec";

export const peopleRoutes = {
  "GET /api/admin/people": {
    summary: "List or search people",
    access: "owner",
    query: peopleQuery,
    response: pageOf(person),
  },
  "GET /api/admin/people/profile": {
    summary: "Read one person's name, counts and other contacts",
    access: "owner",
    query: personQuery,
    response: personProfile,
    errors: ["not_found"],
  },
  "POST /api/admin/privacy/erasures": {
    summary: "Erase one person for good",
    access: "admin",
    body: privacyRequest,
    response: erasure,
  },
  "GET /api/admin/privacy/expiring": {
    summary: "Count what a retention period would erase now, up to 10,000 of each kind",
    access: "admin",
    query: expiringQuery,
    response: expiring,
  },
  "POST /api/admin/privacy/exports": {
    summary: "Export one person",
    access: "admin",
    body: privacyRequest,
    produces: "application/json",
  },
  "GET /api/admin/privacy/holdings": {
    summary: "Read what is kept on a person, by browser",
    access: "admin",
    query: personQuery,
    response: holdings,
  },
  "GET /api/admin/timeline": {
    summary: "Read one person's timeline, oldest first",
    access: "owner",
    query: timelineQuery,
    response: pageOf(timelineItem),
  },
} satisfies RouteSpecs;
