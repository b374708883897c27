import fc from "fast-check";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { answerText } from "./answer-text";
import { withoutHistory } from "./without-history";

const ORIGINAL = {
  opening: "Harbour has answered your message.",
  subject: "A reply from Harbour",
  addresses: ["desk@firm.test"],
};
const SENT = "Ann:\nShall we send another?\n\n-- \nStop these emails";
const MARKED = SENT.replace(/^/gm, "> ");

/** Model-written, in the layout that each program is known to use. */
const HISTORIES = {
  Gmail: `On Mon, Jan 4, 2027 at 10:02 AM Harbour <desk@firm.test> wrote:\n\n${MARKED}`,
  "Gmail, wrapped": `On Mon, Jan 4, 2027 at 10:02 AM Harbour Prints and Frames <\ndesk@firm.test> wrote:\n\n${MARKED}`,
  "Gmail, wrapped at the verb": `On Mon, 4 Jan 2027 at 10:02, Harbour Prints <desk@firm.test>\nwrote:\n\n${MARKED}`,
  "Gmail in Chinese": `Harbour <desk@firm.test> 于2027年1月4日周一 10:02写道：\n\n${MARKED}`,
  "Gmail in German": `Am Mo., 4. Jan. 2027 um 10:02 Uhr schrieb Harbour <desk@firm.test>:\n\n${MARKED}`,
  "Apple Mail": `> On 4 Jan 2027, at 10:02, Harbour <desk@firm.test> wrote:\n>\n${MARKED}`,
  Thunderbird: `On 04/01/2027 10:02, Harbour wrote:\n${MARKED}`,
  "Thunderbird in Chinese": `在 2027/1/4 10:02, Harbour 写道:\n${MARKED}`,
  Yahoo: `    On Monday, 4 January 2027 at 10:02:11 GMT, Harbour <desk@firm.test> wrote:\n\n ${SENT}`,
  Outlook: `From: Harbour <desk@firm.test>\nSent: 04 January 2027 10:02\nTo: Mia\nSubject: A reply from Harbour\n\n${SENT}`,
  "Outlook on the web": `________________________________\nFrom: Harbour <other@firm.test>\nSent: Monday\nTo: Mia\n\n${SENT}`,
  "Outlook, with no address": `-----Original Message-----\nFrom: Harbour\nSent: Monday\n\n${SENT}`,
  "Outlook in French": `De : Harbour <desk@firm.test>\nEnvoyé : lundi\nÀ : Mia\nObjet : x\n\n${SENT}`,
  "Outlook in Chinese": `发件人: Harbour <desk@firm.test>\n发送时间: 2027年1月4日 10:02\n收件人: 李\n主题: 回复\n\n${SENT}`,
  "Outlook in Traditional Chinese": `寄件者: Harbour <desk@firm.test>\n寄件日期: 2027年1月4日\n收件者: 李\n\n${SENT}`,
  "QQ Mail": `------------------ 原始邮件 ------------------\n发件人: "Harbour" <desk@firm.test>;\n发送时间: 2027年1月4日\n主　题: 回复\n\n${SENT}`,
  "QQ Mail, entities left in": `------------------&nbsp;原始邮件&nbsp;------------------\n发件人:&nbsp;"Harbour"<desk@firm.test&gt;;\n\n${SENT}`,
  "QQ Mail on a phone": `---原始邮件---\n发件人: "Harbour"<desk@firm.test>\n\n${SENT}`,
  "a title alone": `------------------ 原始邮件 ------------------\n${SENT}`,
  NetEase: `在 2027-01-04 10:02:11，"Harbour" <desk@firm.test> 写道：\n\n${SENT}`,
  "NetEase on a phone": `---- 回复的原邮件 ----\n| 发件人 | Harbour<desk@firm.test> |\n| 日期 | 2027年01月04日 10:02 |\n${SENT}`,
  Foxmail: ` \n发件人： Harbour\n发送时间： 2027-01-04 10:02\n收件人： li\n主题： A reply from Harbour\n${SENT}`,
  "Alibaba Mail": `------------------------------------------------------------------\n发件人：Harbour <desk@firm.test>\n发送时间：2027年1月4日\n\n${SENT}`,
  "no mark at all": `${ORIGINAL.opening}\n\n${SENT}`,
};

const ANSWERS = [
  "Yes please.\n\n-- \nMia, 020 7946 0018",
  "好的，周二 10:30 可以",
  "On Tuesday at 10:00 I wrote to your colleague:\nnothing came of it.",
  "From: London\nTo: Leeds\nDate: 5 May 2027",
  "My details:\nName: Mia\nEmail: mia@example.com\nPhone: 020 7946 0018",
  "Two sizes\n-----\nA3: one\nA4: two",
  "Here is what I would like by 2027, sent to mia@example.com:\nthree prints",
];

test.each(Object.entries(HISTORIES))(
  "the history of %s goes, and every word of the answer stays",
  (_program, history) => {
    for (const answer of ANSWERS) {
      for (const gap of ["\n", "\r\n\r\n"]) {
        expect(withoutHistory(answer + gap + history, ORIGINAL)).toBe(answer.replace("-- ", "--"));
      }
    }
  },
);

test("answers between and below quoted lines stay", () => {
  const text = "On 04/01/2027 10:02, Harbour wrote:\n> Which size?\nA3\n> When?\n\nTuesday";
  expect(withoutHistory(text, ORIGINAL)).toBe("A3\n\nTuesday");
});

test("it only ever removes lines", () => {
  const line = fc.constantFrom(...[...Object.values(HISTORIES), ...ANSWERS].join("\n").split("\n"));
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const kept = withoutHistory(lines.join("\n"), ORIGINAL).split("\n").filter(Boolean);
      expect(lines.map((given) => given.trim())).toEqual(expect.arrayContaining(kept.map((one) => one.trim())));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  '<div class="gmail_quote"><div>On Mon, 4 Jan 2027 at 10:02, Harbour &lt;<a href="mailto:desk@firm.test">desk@firm.test</a>&gt; wrote:</div><blockquote><p>Old</p></blockquote></div>',
  "<hr><div><b>From:</b> Harbour &lt;desk@firm.test&gt;<br><b>Sent:</b> Monday<br><b>To:</b> Mia</div><p>Old</p>",
  "<div>---- 回复的原邮件 ----</div><table><tr><td>发件人</td><td>Harbour&lt;desk@firm.test&gt;</td></tr></table><p>Old</p>",
  `${"<blockquote>".repeat(5_000)}Old`,
])("an HTML-only answer becomes its own words as text: %#", async (history) => {
  const html = `<style>p{color:red}</style><table><tr><td>A3 &amp; <script>x()</script>A4</td></tr></table>${history}`;
  const mail = await simpleParser(`To: desk@firm.test\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${html}`, {
    skipHtmlToText: true,
  });
  expect(await answerText(mail, { address: "mia@example.com", locale: "en", site: "Harbour" })).toBe("A3 & A4");
});
