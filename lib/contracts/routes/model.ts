import { connectionTest, modelInput, modelList, modelListInput, modelStatus } from "../model";
import { searchStatus } from "../search-status";
import type { RouteSpecs } from "./route-spec";

export const modelRoutes = {
  "GET /api/admin/model": {
    summary: "See which model is in use, and how it is doing",
    access: "owner",
    response: modelStatus,
  },
  "PUT /api/admin/model": {
    summary: "Choose the model and store its key",
    access: "admin",
    body: modelInput,
    response: modelStatus,
  },
  "POST /api/admin/model/test": {
    summary: "Try a model with one small call",
    access: "admin",
    body: modelInput,
    response: connectionTest,
  },
  "POST /api/admin/model/list": {
    summary: "List the models that a provider offers",
    access: "admin",
    body: modelListInput,
    response: modelList,
  },
  "GET /api/admin/search": {
    summary: "See whether articles are searched by meaning or by words",
    access: "owner",
    response: searchStatus,
  },
} satisfies RouteSpecs;
