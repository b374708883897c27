/** Model-written pairs of questions. One answer serves both of a pair in `SAME`, and not those in `APART`. */
export const SAME = pairs(`
Do you deliver to France? | Can you ship to France?
Do you deliver to France? | is delivery to france possible
Do you sell gift vouchers? | Can I buy a gift card?
Is there parking? | Where can I park?
Is there parking? | where can I leave my car
Can I bring my dog? | Are dogs allowed?
What are your opening hours? | When are you open?
How much is a haircut? | What does a haircut cost?
Can I rent the studio? | Is the studio available for hire?
Can I rent the studio? | Can I hire a room?
How do I cancel my booking? | I need to cancel my appointment, how?
Do you have wheelchair access? | Is the building wheelchair accessible?
Do you take credit cards? | Can I pay by card?
Is there a student discount? | Do students get money off?
Do you have wifi? | is there wi-fi
Are you open on Sunday? | Do you open Sundays?
Where are you based? | What is your address?
Do you do home visits? | Can you come to my house?
How long does delivery take? | When will my order arrive?
Do you have any jobs going? | Are you hiring?
Do you run classes for children? | Are there kids classes?
Can I get an invoice? | Will you send me an invoice?
可以带宠物吗？ | 能不能带宠物进去
可以带宠物吗？ | 可以帶寵物嗎
有停车场吗 | 哪里可以停车
有停车场吗 | 停车方便吗
你们几点开门 | 营业时间是什么时候
能开发票吗 | 可以提供发票吗
能寄到上海吗 | 上海可以发货吗
怎么取消预约 | 预约了不想去了怎么取消
学生有优惠吗 | 学生可以打折吗
支持微信支付吗 | 可以用微信付款吗
你们地址在哪 | 你们公司在什么地方
有没有儿童课程 | 小孩子的课有吗
周末营业吗 | 周末开门吗
你们招人吗 | 现在有招聘吗
多久能到货 | 快递要几天
会议有直播吗 | 可以在线看直播吗
`);

export const APART = pairs(`
Do you deliver to France? | Do you deliver to Ireland?
deliver to France? | deliver to Ireland?
do you ship to germany | can you deliver to spain
Do you deliver to France? | Do you deliver?
Are you open on Saturday? | Are you open on Sunday?
Can I bring my dog? | Can I bring my baby?
How much is a haircut? | How much is a beard trim?
How much is a haircut? | How long is a haircut?
Do you have a room for 10 people? | Do you have a room for 80 people?
Do you take PayPal? | Do you take Amex?
Does it run on Windows? | Does it run on Linux?
Do you sell gift vouchers? | Do you sell bicycles?
Is there a student discount? | Is there a pensioner discount?
How do I cancel my booking? | How do I make a booking?
Do you have a laser cutter? | Do you have a 3D printer?
Do you treat knee pain? | Do you treat back pain?
Is there parking? | Is there a lift?
What are your opening hours? | What is your address?
When does the course start? | Where is the course held?
Do you do weddings? | Do you do funerals?
Can I pay by card? | Can I pay in cash?
Do you teach Spanish? | Do you teach French?
能寄到上海吗 | 能寄到北京吗
可以发货到法国吗 | 可以发货到爱尔兰吗
新疆包邮吗 | 西藏包邮吗
周六营业吗 | 周日营业吗
支持微信支付吗 | 支持支付宝吗
有十人的包间吗 | 有三十人的包间吗
可以带宠物吗 | 可以带小孩吗
理发多少钱 | 染发多少钱
理发多少钱 | 理发要多久
有停车场吗 | 有电梯吗
支持 MySQL 吗 | 支持 Oracle 吗
怎么取消预约 | 怎么预约
学生有优惠吗 | 老人有优惠吗
有钢琴课吗 | 有书法课吗
提供早餐吗 | 提供晚餐吗
你们几点开门 | 你们地址在哪
`);

function pairs(lines: string): [string, string][] {
  return lines
    .trim()
    .split("\n")
    .map((line) => line.split(" | ") as [string, string]);
}
