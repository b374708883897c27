export { ArticleList as default } from "@/components/console/articles/article-list";
