import { z } from "zod";
import { articleVersion, listedVersion } from "../article-versions";
import {
  article,
  articleInput,
  articleListQuery,
  bulkArticleAction,
  listedArticle,
  sampleSiteState,
} from "../articles";
import { LIMITS } from "../limits";
import { listQuery, pageOf } from "../list";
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
    conditional: true,
    access: "admin",
    idempotent: true,
    body: articleInput,
    // JSON may spell each character as an escape.
    maxBytes: 4 * LIMITS.articleBytes,
    response: article,
  },
  "DELETE /api/admin/articles/[slug]": { summary: "Delete an article", access: "admin", conditional: true },
  "GET /api/admin/articles/[slug]/versions": {
    summary: "List an article's earlier versions, newest first",
    access: "admin",
    query: listQuery,
    response: pageOf(listedVersion),
  },
  "DELETE /api/admin/articles/[slug]/versions": {
    summary: "Erase an article's earlier versions, or a deleted article, for good",
    access: "admin",
  },
  "GET /api/admin/articles/[slug]/versions/[id]": {
    summary: "Read an earlier version of an article",
    access: "admin",
    response: articleVersion,
  },
  "POST /api/admin/articles/[slug]/versions/[id]/restore": {
    summary: "Restore an earlier version, or a deleted article",
    access: "admin",
    conditional: true,
    response: article,
  },
  "GET /api/admin/deleted-articles": {
    summary: "List the last version of each deleted article, latest first",
    access: "admin",
    query: listQuery,
    response: pageOf(listedVersion),
  },
  "GET /api/admin/sample-site": {
    summary: "See what is left of the sample site",
    access: "admin",
    response: sampleSiteState,
  },
  "DELETE /api/admin/sample-site": { summary: "Remove the sample site", access: "admin" },
} satisfies RouteSpecs;
