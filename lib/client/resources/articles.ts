import { caller, link } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useArticles = listHook("GET /api/admin/articles");
export const actOnArticles = caller("POST /api/admin/article-actions");
export const articlesExportLink = link("GET /api/admin/article-export");

export const useArticle = resourceHook("GET /api/admin/articles/[slug]");
export const saveArticle = caller("PUT /api/admin/articles/[slug]");
export const deleteArticle = caller("DELETE /api/admin/articles/[slug]");

export const useSampleSite = resourceHook("GET /api/admin/sample-site");
export const removeSampleSite = caller("DELETE /api/admin/sample-site");
