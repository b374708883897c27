import type { Site } from "../scenario";

export const consultancyZh: Site = {
  name: "consultancy, Chinese",
  settings: { timeZone: "Asia/Shanghai", phoneRegion: "CN", contactDetails: "hello@zixun.example", urgentLine: "" },
  articles: [
    {
      slug: "registration",
      title: "公司注册代办",
      body: `我们代办有限责任公司的设立登记，包括核名、领取营业执照和刻章。

需要准备的材料有：股东身份证、注册地址的租赁合同和公司章程。材料齐全后，五个工作日可以办完。

服务费为 1200 元。`,
    },
    {
      slug: "bookkeeping",
      title: "代理记账",
      body: `代理记账包含每月做账、纳税申报和年度汇算清缴。

小规模纳税人每月 300 元，一般纳税人每月 600 元。票据请在每月 5 日前寄给我们。`,
    },
    {
      slug: "trademark",
      title: "商标申请",
      body: `我们先做近似检索，再向商标局提交申请。从提交到拿证通常需要九个月。

每个类别收费 1500 元，已含官费。`,
    },
    {
      slug: "tax-planning",
      title: "税务筹划",
      body: `税务筹划由注册税务师负责，先梳理业务合同和近三年的账目，再出具书面方案。

方案一般在三周内交付，交付后提供半年的跟踪辅导。`,
    },
    {
      slug: "payment",
      title: "付款与发票",
      body: `可以通过对公转账、支付宝或微信付款。签约时支付一半，办结后付清余款。

我们开具增值税专用发票，收款后三个工作日内寄出。`,
    },
    {
      slug: "termination",
      title: "终止服务与退费",
      body: `代理记账可以随时终止，请提前三十天通知。未服务月份的费用全额退还。

已经提交给官方的申请，官费不予退还。`,
    },
    {
      slug: "confidentiality",
      title: "保密与资料保管",
      body: `客户的账册和证件由专人保管，电子资料加密存放在境内的服务器上。

服务结束后十五天内，我们归还全部原件。`,
    },
    {
      slug: "office",
      title: "办公地点与时间",
      body: `办公室位于杭州市西湖区文三路 88 号 6 楼。工作时间是周一至周五 9:00 至 18:00。

大楼地下有停车场，访客可免费停车两小时。`,
    },
  ],
};
