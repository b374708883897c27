import { expect, test } from "vitest";
import { languageOf } from "./language-of";
import { openingLanguage, replyLanguage } from "./turn/reply-language";

test.each([
  ["r u open sat?", "en"],
  ["I forgot my password", "en"],
  ["sports massage?", "en"],
  ["thanks", "en"],
  ["Do you sell 龙井 tea?", "en"],
  ["你们支持 Docker Compose 吗", "zh"],
  ["好", "zh"],
  ["請問你們幾點開門", "zh-Hant"],
  ["駐車場はありますか", "ja"],
  ["Wi-Fiパスワード", "ja"],
  ["주차장이 있나요?", "ko"],
  ["¿A qué hora abren los sábados?", "es"],
  ["no puedo entrar en mi cuenta", "es"],
  ["Wo kann ich parken?", "de"],
  ["Quels sont vos horaires ?", "fr"],
  ["Когда вы открываетесь в субботу?", "ru"],
  ["4821", undefined],
  ["Maria Garcia", undefined],
  ["ana@shop.example", undefined],
  ["ok 3pm", undefined],
  ["", undefined],
])("%s is in %s", (message, language) => {
  expect(languageOf(message)).toBe(language);
});

test("set replies follow the message, and the widget for a language that they are not written in", () => {
  expect(replyLanguage("請問你們幾點開門", "en", "en")).toBe("zh");
  expect(replyLanguage("駐車場はありますか", "zh", "en")).toBe("en");
  expect(replyLanguage("¿A qué hora abren los sábados?", "en", "zh")).toBe("zh");
  expect(replyLanguage("4821", "zh", "en")).toBe("zh");
  expect(openingLanguage("駐車場はありますか", "en")).toBe("en");
  expect(openingLanguage("Parking?", "zh")).toBe("en");
});
