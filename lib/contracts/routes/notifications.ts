import { listQuery, pageOf } from "../list";
import { mailServer, mailServerRequest, signInTest } from "../mail-account";
import {
  channel,
  channelChange,
  channelRequest,
  delivery,
  deliveryQuery,
  savedChannel,
  testResult,
} from "../notifications";
import type { RouteSpecs } from "./route-spec";

export const notificationRoutes = {
  "GET /api/admin/channels": {
    summary: "List notification channels",
    access: "admin",
    query: listQuery,
    response: pageOf(channel),
  },
  "POST /api/admin/channels": {
    summary: "Add a notification channel",
    access: "admin",
    idempotent: true,
    body: channelRequest,
    response: savedChannel,
    status: 201,
  },
  "PATCH /api/admin/channels/[id]": {
    summary: "Change a channel",
    access: "admin",
    body: channelChange,
    response: savedChannel,
  },
  "DELETE /api/admin/channels/[id]": { summary: "Remove a channel and its deliveries", access: "admin" },
  "POST /api/admin/channels/[id]/test": {
    summary: "Send a test to a channel",
    access: "admin",
    response: testResult,
    errors: ["rate_limited"],
  },
  "GET /api/admin/deliveries": {
    summary: "List deliveries of notifications",
    access: "owner",
    query: deliveryQuery,
    response: pageOf(delivery),
  },
  "DELETE /api/admin/deliveries/[id]": { summary: "Dismiss a failing delivery", access: "owner" },
  "POST /api/admin/deliveries/[id]/retry": { summary: "Retry a delivery now", access: "owner", errors: ["conflict"] },
  "POST /api/admin/deliveries/retry": { summary: "Retry every failing delivery now", access: "owner" },
  "GET /api/admin/mail-server": {
    summary: "Read the mail server, less its password",
    access: "admin",
    response: mailServer,
  },
  "PUT /api/admin/mail-server": {
    summary: "Set the mail server",
    access: "admin",
    body: mailServerRequest,
    response: mailServer,
    errors: ["conflict"],
  },
  "DELETE /api/admin/mail-server": { summary: "Remove the mail server", access: "admin", errors: ["conflict"] },
  "POST /api/admin/mail-server/test": {
    summary: "Sign in to the mail server, and send nothing",
    access: "admin",
    response: signInTest,
  },
} satisfies RouteSpecs;
