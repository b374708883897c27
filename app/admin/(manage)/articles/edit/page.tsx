export { ArticleEditor as default } from "@/components/console/articles/article-editor";
