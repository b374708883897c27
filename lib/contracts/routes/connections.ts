import { allowance, connection, connectionChange, connectionSettings } from "../connections";
import { listQuery, pageOf } from "../list";
import type { RouteSpecs } from "./route-spec";

export const connectionRoutes = {
  "GET /api/admin/connections": {
    summary: "List connections to messaging services",
    access: "admin",
    query: listQuery,
    response: pageOf(connection),
  },
  "POST /api/admin/connections": {
    summary: "Connect a messaging service",
    access: "admin",
    idempotent: true,
    body: connectionSettings,
    response: connection,
    status: 201,
    errors: ["conflict"],
  },
  "PATCH /api/admin/connections/[id]": {
    summary: "Change a connection's keys",
    access: "admin",
    body: connectionChange,
    response: connection,
  },
  "DELETE /api/admin/connections/[id]": { summary: "Remove a connection, and keep its chats", access: "admin" },
  "POST /api/admin/connections/[id]/test": {
    summary: "Try a connection's keys at its service",
    access: "admin",
    response: connection,
  },
  "GET /api/admin/conversations/[id]/allowance": {
    summary: "Read how much can still be sent in a chat that came through a connection",
    access: "owner",
    response: allowance,
  },
  "GET /api/connections/[id]": {
    summary: "Answer a service's check of the callback address",
    access: "public",
    produces: "text/plain",
    errors: ["bad_signature"],
  },
  "POST /api/connections/[id]": {
    summary: "Take a service's signed callback",
    access: "public",
    produces: "text/xml",
    errors: ["bad_signature", "unreadable", "too_large"],
  },
} satisfies RouteSpecs;
