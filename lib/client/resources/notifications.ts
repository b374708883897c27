import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useChannels = listHook("GET /api/admin/channels");
export const createChannel = caller("POST /api/admin/channels");
export const changeChannel = caller("PATCH /api/admin/channels/[id]");
export const removeChannel = caller("DELETE /api/admin/channels/[id]");
export const testChannel = caller("POST /api/admin/channels/[id]/test");

export const useDeliveries = listHook("GET /api/admin/deliveries");
export const retryDeliveries = caller("POST /api/admin/deliveries/retry");
export const retryDelivery = caller("POST /api/admin/deliveries/[id]/retry");
export const dismissDelivery = caller("DELETE /api/admin/deliveries/[id]");

export const useMailServer = resourceHook("GET /api/admin/mail-server");
export const saveMailServer = caller("PUT /api/admin/mail-server");
export const removeMailServer = caller("DELETE /api/admin/mail-server");
export const testMailServer = caller("POST /api/admin/mail-server/test");
