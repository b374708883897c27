import type { Locale } from "@/lib/contracts/locale";
import type { SettingsPatch } from "@/lib/contracts/settings/settings";

type Caller = { name: string; contact: string };

/** What is said in one language's pictures. The callers are made-up businesses. */
export type Script = {
  locale: Locale;
  settings: SettingsPatch & { timeZone: string };
  staffName: string;
  written: string[];
  unwritten: string[];
  forStaff: string[];
  callers: Caller[];
  topics: string[];
  followUp: string;
  staffReply: string;
  /** The caller whose timeline is pictured. */
  regular: Caller & { question: string; request: string; details: string; followUp: string; message: string };
  widget: string[];
};

export const ENGLISH: Script = {
  locale: "en",
  settings: { timeZone: "Europe/London", phoneRegion: "GB", siteName: "Paper Lantern" },
  staffName: "Studio desk",
  written: [
    "How much does a logo cost?",
    "How long does a website take?",
    "Can I pay by credit card?",
    "Is there parking at the studio?",
    "Who owns the copyright?",
    "What does website care cover?",
    "When is the studio open?",
  ],
  unwritten: ["Do you make mobile games?", "Do you shoot product videos?", "Are you hiring interns?"],
  forStaff: ["Can you give me a discount?", "I'd like to talk to a person", "Can you promise to finish by Friday?"],
  callers: [
    { name: "Fern & Field Florists", contact: "hello@fern-field.example" },
    { name: "Northside Cycles", contact: "020 7946 0311" },
    { name: "Little Owl Books", contact: "shop@little-owl.example" },
    { name: "Canal Street Yoga", contact: "020 7946 0472" },
    { name: "Copper Kettle Café", contact: "team@copper-kettle.example" },
    { name: "Elm Row Dental", contact: "020 7946 0845" },
    { name: "Tidewater Ceramics", contact: "studio@tidewater.example" },
  ],
  topics: ["A new logo for our shop", "Moving our website to you", "Menus and signs for a second branch"],
  followUp: "Called, and sent a quote.",
  staffReply: "Hello! Tell me a little about the project, and I'll see what we can do.",
  regular: {
    name: "Harbour Bakery",
    contact: "020 7946 0958",
    question: "How much does a logo cost?",
    request: "Can you give me a discount on a logo and a website?",
    details: "020 7946 0958, tomorrow at 10am",
    followUp: "Called. Offered both for £3,800, and sent the quote by email.",
    message: "We'd like to go ahead. Could you add a menu card to the quote?",
  },
  widget: ["How much does a logo cost?"],
};

export const CHINESE: Script = {
  locale: "zh",
  settings: { timeZone: "Asia/Shanghai", phoneRegion: "CN", siteName: "纸灯笼" },
  staffName: "工作室前台",
  written: [
    "标志设计多少钱？",
    "做一个网站需要多长时间？",
    "工作室有停车位吗？",
    "网站维护的费用是多少？",
    "营业时间是几点到几点？",
    "可以修改几次？",
    "首次咨询收费吗？",
  ],
  unwritten: ["你们做手机游戏吗？", "你们拍宣传片吗？", "你们招实习生吗？"],
  forStaff: ["能给我打个折吗？", "转人工", "能保证周五之前做完吗？"],
  callers: [
    { name: "青禾花店", contact: "hello@qinghe.example" },
    { name: "北岸单车", contact: "shop@beian.example" },
    { name: "猫头鹰书店", contact: "books@maotouying.example" },
    { name: "河畔瑜伽", contact: "hi@hepan.example" },
    { name: "铜壶咖啡", contact: "team@tonghu.example" },
    { name: "榆树口腔", contact: "desk@yushu.example" },
    { name: "潮汐陶艺", contact: "studio@chaoxi.example" },
  ],
  topics: ["想给门店做一个新标志", "想把网站交给你们维护", "第二家分店的菜单和招牌"],
  followUp: "已回电，报价已发出。",
  staffReply: "你好！请简单说说项目情况，我来看看怎么安排。",
  regular: {
    name: "港湾面包房",
    contact: "138 0013 8000",
    question: "标志设计多少钱？",
    request: "标志和网站一起做，能打个折吗？",
    details: "138 0013 8000，明天上午十点",
    followUp: "已回电。两项合计报价 33000 元，报价单已发邮件。",
    message: "我们决定做了。报价里能再加一份菜单设计吗？",
  },
  widget: ["标志设计多少钱？"],
};
