import "server-only";
import type { ChecksAdded } from "@/lib/contracts/checks";
import { type Locale, LOCALES } from "@/lib/contracts/locale";
import { openLibrary } from "@/lib/search/open-library";
import { saveChecks } from "./save-checks";

const COMMON_QUESTIONS: Record<Locale, string[]> = {
  en: [
    "What are your opening hours?",
    "Are you open at weekends?",
    "What is your address?",
    "What is your phone number?",
    "What services do you offer?",
    "What are your prices?",
    "How can I pay?",
    "Is there parking?",
    "What is your cancellation policy?",
    "What is your refund policy?",
    "Is there wheelchair access?",
  ],
  zh: [
    "你们的营业时间是几点到几点？",
    "周末营业吗？",
    "你们的地址在哪里？",
    "你们的联系电话是多少？",
    "你们提供哪些服务？",
    "你们怎么收费？",
    "支持哪些付款方式？",
    "有地方停车吗？",
    "取消有什么规定？",
    "退款政策是什么？",
    "可以开发票吗？",
  ],
};

const ARTICLES_READ = 500;
/** A site with this much in a language has visitors who ask in it. */
const LEAST_SHARE = 0.25;

/** `fallback` is for a site that has no articles yet. */
export async function addCommonChecks(chosen: Locale | undefined, fallback: Locale): Promise<ChecksAdded> {
  const cards = (await openLibrary()).list(ARTICLES_READ);
  const written = LOCALES.filter(
    (locale) => cards.filter((card) => card.locale === locale).length >= Math.max(1, cards.length * LEAST_SHARE),
  );
  const locales = chosen ? [chosen] : written.length > 0 ? written : [fallback];
  const questions = locales.flatMap((locale) => COMMON_QUESTIONS[locale]);
  // Checks are listed newest first.
  return saveChecks(
    questions.toReversed().map((question) => ({ question, expect: "answer" })),
    "common",
  );
}
