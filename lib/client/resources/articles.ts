import { caller, link } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useArticles = listHook("GET /api/admin/articles");
export const actOnArticles = caller("POST /api/admin/article-actions");
export const articlesExportLink = link("GET /api/admin/article-export");

export const useArticle = resourceHook("GET /api/admin/articles/[slug]");
export const saveArticle = caller("PUT /api/admin/articles/[slug]");
export const deleteArticle = caller("DELETE /api/admin/articles/[slug]");

export const useVersions = listHook("GET /api/admin/articles/[slug]/versions");
export const useVersion = resourceHook("GET /api/admin/articles/[slug]/versions/[id]");
export const restoreVersion = caller("POST /api/admin/articles/[slug]/versions/[id]/restore");
export const eraseVersions = caller("DELETE /api/admin/articles/[slug]/versions");
export const useDeletedArticles = listHook("GET /api/admin/deleted-articles");

export const useSampleSite = resourceHook("GET /api/admin/sample-site");
export const removeSampleSite = caller("DELETE /api/admin/sample-site");
