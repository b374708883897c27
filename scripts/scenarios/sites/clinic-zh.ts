import type { Site } from "../scenario";

export const clinicZh: Site = {
  name: "clinic, Chinese",
  settings: {
    timeZone: "Asia/Shanghai",
    phoneRegion: "CN",
    contactDetails: "028-5550 0100",
    urgentLine: "大量出血或呼吸困难请拨打 120。",
  },
  articles: [
    {
      slug: "hygiene",
      title: "洁牙",
      body: `超声波洁牙可以去除牙结石和色素，最后做抛光。整个过程约 40 分钟，费用为 260 元。

建议每半年做一次。`,
    },
    {
      slug: "whitening",
      title: "冷光美白",
      body: `冷光美白一次完成，约需 90 分钟，费用为 1800 元。

效果可以保持一年左右。术后一两天牙齿可能敏感。孕妇不宜做美白。`,
    },
    {
      slug: "implants",
      title: "种植牙",
      body: `种植牙是在缺牙处植入钛合金种植体，再装上牙冠。整个疗程需要四到六个月。

手术在局部麻醉下进行，术前需要拍 CT。`,
    },
    {
      slug: "children",
      title: "儿童齿科",
      body: `我们接诊一周岁以上的儿童，家长可以全程陪同。

儿童涂氟每次 120 元，窝沟封闭每颗 150 元。`,
    },
    {
      slug: "insurance",
      title: "医保与付款",
      body: `本院是医保定点机构，补牙和拔牙可以使用医保。美白和种植属于自费项目。

可以用现金、银行卡、微信或支付宝付款。五千元以上的治疗可以分六期支付。`,
    },
    {
      slug: "first-visit",
      title: "初诊须知",
      body: `初诊请携带身份证、医保卡和正在服用的药物清单，提前十分钟到前台登记。

如果不能按时就诊，请提前一天告知。`,
    },
    {
      slug: "extraction-aftercare",
      title: "拔牙后注意事项",
      body: `咬紧棉球三十分钟后吐掉。两小时后可以进食温凉的软食，当天不要刷牙或漱口。

三天内轻微肿胀属于正常现象，疼痛时可以服用布洛芬。`,
    },
    {
      slug: "hours",
      title: "门诊时间与地址",
      body: `门诊时间为周一至周六 8:30 至 18:00，周日休息。

地址是成都市锦江区春熙路 20 号 3 楼，地铁 2 号线春熙路站 C 口步行三分钟。`,
    },
  ],
};
