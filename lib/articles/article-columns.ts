import { localeOfText } from "@/lib/contracts/locale";
import { firstSentence } from "./first-sentence";

type Content = { title: string; body: string; summary?: string | null; url?: string | null };

/** What is stored of an article's content, whoever wrote it. */
export function articleColumns({ title, body, summary, url }: Content): {
  title: string;
  body: string;
  summary: string;
  url: string | null;
  locale: string;
} {
  return {
    title,
    body,
    summary: summary || firstSentence(body),
    url: url || null,
    locale: localeOfText(`${title} ${body}`),
  };
}
