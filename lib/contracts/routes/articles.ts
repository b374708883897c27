import { z } from "zod";
import {
  article,
  articleInput,
  articleListQuery,
  bulkArticleAction,
  listedArticle,
  sampleSiteState,
} from "../articles";
import { LIMITS } from "../limits";
import { pageOf } from "../list";
import type { RouteSpecs } from "./route-spec";

export const articleRoutes = {
  "POST /api/admin/article-actions": {
    summary: "Publish, unpublish or delete many articles",
    access: "admin",
    body: bulkArticleAction,
    response: z.object({ count: z.number() }),
  },
  "GET /api/admin/article-export": {
    summary: "Download every article as Markdown",
    access: "admin",
    produces: "application/zip",
  },
  "GET /api/admin/articles": {
    summary: "List articles, newest first",
    access: "admin",
    query: articleListQuery,
    response: pageOf(listedArticle),
  },
  "GET /api/admin/articles/[slug]": { summary: "Read an article", access: "admin", response: article },
  "PUT /api/admin/articles/[slug]": {
    summary: "Create or replace an article (with `If-None-Match: *`, only create)",
    errors: ["conflict"],
    access: "admin",
    idempotent: true,
    body: articleInput,
    // JSON may spell each character as an escape.
    maxBytes: 4 * LIMITS.articleBytes,
    response: article,
  },
  "DELETE /api/admin/articles/[slug]": { summary: "Delete an article", access: "admin" },
  "GET /api/admin/sample-site": {
    summary: "See what is left of the sample site",
    access: "admin",
    response: sampleSiteState,
  },
  "DELETE /api/admin/sample-site": { summary: "Remove the sample site", access: "admin" },
} satisfies RouteSpecs;
