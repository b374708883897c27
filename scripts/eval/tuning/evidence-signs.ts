type Signs = Record<string, number>;

const WORDS = signs(
  `inSentence nearby inPassage inArticle inTitle inHeading titleAsked sentenceAsked titleIsQuestion headingIsQuestion
  aspectHeaded repeated topicFound inOrder weightFound foundBeyondTitle aspectFound contextFound named lastRead
  followsUp opening`,
  `weightMissing restMissing nameMissing thingMissing wordElsewhere wordMissing lastWordMissing numberMissing
  aspectMissing subjectMissing shapeMissing denialMissing namesAnother otherLanguage code offSubject post`,
  "length",
);
const AGREEMENT = signs(
  "share pageShare foundOnSmallSite foundOnTinySite",
  "missingOnSmallSite unconfirmed notGiven partlyMissing",
  "bias chinese smallSite tinySite yesOrNo",
);
const MEANING = signs("near nearInContext nearAsFollowUp reranked byWords", "");

/** The evidence that each set of weights may use, and whether it may only count for, or only against. */
export const SIGNS = {
  words: {
    rank: WORDS,
    answer: { ...WORDS, ...AGREEMENT },
    subject: signs("inPassage inArticle weightFound aspectFound followsUp", "weightMissing", "bias"),
  },
  meaning: {
    rank: { ...MEANING, ...signs("lastRead named", "post namesAnother otherLanguage", "length") },
    answer: {
      ...MEANING,
      ...signs(
        "sureByWords nearLead share pageShare inArticle inOrder sentenceAsked topicFound followsUp foundOnTinySite",
        `weightMissing restMissing partlyMissing unconfirmed notGiven wordMissing shapeMissing denialMissing nameMissing
        numberMissing offSubject post`,
        "bias length otherLanguage inTitle smallSite tinySite",
      ),
    },
    subject: signs(
      "near reranked inPassage inArticle aspectFound followsUp otherLanguage",
      "weightMissing nameMissing",
      "bias",
    ),
  },
};

function signs(inFavour: string, against: string, either = ""): Signs {
  const each = (names: string, sign: number): [string, number][] =>
    (names.match(/\w+/g) ?? []).map((name) => [name, sign]);
  return Object.fromEntries([...each(inFavour, 1), ...each(against, -1), ...each(either, 0)]);
}
