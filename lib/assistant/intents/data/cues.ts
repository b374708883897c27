import type { IntentName } from "./phrase-book";

/** Lists of phrases, as in a phrase book. An English word stands for all of its forms. */
export type Cues = {
  /** What only staff deal with, the most telling subjects first. */
  subjects: Partial<Record<IntentName, string>>;
  /** It is the visitor's own. */
  mine: string;
  /** Something went wrong. */
  trouble: string;
  /** The firm is asked to do something. */
  request: string;
  /** What it may be asked to do. At the start of a message, these are a request by themselves. */
  deeds: string;
  /** The firm is spoken to, or of. */
  you: string;
  /** Its word is asked for, or recalled. */
  promise: string;
  /** A day is named. */
  day: string;
};

export const ENGLISH_CUES: Cues = {
  subjects: {
    person: `agent, human, operator, representative, executive, employee, staff, colleague, manager, supervisor, senior, superior, owner
      boss, authority, in charge, someone, somebody, anyone, anybody, whoever, real person, a person, your team, your support, to support, from support, customer care
      customer service, helpline, expert, specialist, adviser, advisor, consultant, technician, engineer, salesperson, sales, bot
      chatbot, robot, ai, call, phone, whatsapp, zoom, talk, speak, chat, contact, a word with, assistance, escalate, sir, madam, _contact`,
    refund: `refund, return, exchange, replace, replacement, cancel, cancellation, money, amount, payment, paid, cash, deposit, debit
      deduct, charged, billed, billing, transaction, wallet, withdraw, withdrawal, credited, reimburse, compensation, compensate
      subscription, membership, renewal, warranty, repair, rupees, rs`,
    discount: `discount, coupon, voucher, promo, code, cashback, bonus, an offer, any offer, some offer, the offer, this offer, a deal, any deal
      better deal, bargain, negotiate, cheaper, costly, expensive, afford, concession, waive, freebie, for free, _percent`,
    order: `order, parcel, package, shipment, consignment, courier, delivery, deliver, dispatch, ship, tracking, track, awb, item, product, goods
      purchase, bought, address, pincode, postcode, invoice, receipt, confirmation, receive, arrive, _reference`,
    price: `quote, quotation, estimate, proposal, price, cost, fee, rate, budget, total, bulk, wholesale, _amount, _quantity`,
    commitment: `contract, agreement, nda, terms, deadline, _deadline, guarantee, promise, urgent, rush, asap, exception, extension, trial
      instalment, installment, partnership, dealership, franchise, distributor, reseller, sponsor, appointment, booking, reservation
      slot, account, profile, verification, project`,
    complaint: `complaint, complain, service, experience, quality, behaviour, attitude, response, reply, ticket, issue, problem, court
      lawyer, legal action, police, review, happy, unhappy, satisfied, impressed, disappointed, upset, my case, my file`,
  },
  mine: `my, our, mine, me, us, i have, i had, ive, i am, im, i was, i did, i didnt, i havent, i dont, i cant, i cannot, i just, i already
    i got, i still, i paid, i bought, i ordered, i placed, i made, i sent, i received, i entered, we have, we are, we were, we paid, we ordered`,
  trouble: `not, no, never, nobody, nothing, didnt, dont, doesnt, havent, hasnt, isnt, wasnt, cant, cannot, couldnt, wont, unable, still, yet
    again, already, only got, only received, only 1, only one, only half, twice, since, ago, last week, last month, yesterday, third time, many times, late, delay, stuck, pending, waiting
    wrong, mistake, incorrect, invalid, error, fail, reject, decline, block, lock, suspend, hack, missing, lost, damage, broken, broke
    crack, torn, leak, stain, faulty, defective, expired, dirty, smell, too small, too big, too tight, too large, too high, too much, too
    problem, issue, trouble, bad, poor, worst, terrible, awful, horrible, pathetic, useless, waste, rude, ignore, cheat, fake, lie, happened`,
  request: `can i talk, can i speak, can i chat, available to, can you, could you, can u, could u, will you, would you, will u, can we, could we, can someone, could someone, could one, please, pls
    plz, kindly, want, wanna, need, would like, rather, let me, lets, help, any chance, possible, request, require, looking for, interested
    when will, where is, wheres, status, update, best you can, chahiye, karo, kab`,
  deeds: `terminate, end, quit, report, agree, accept, sign, throw in, swap, price up, chase, send, resend, share, give, get me, put, make it, arrange, expedite, speed up, hurry, prioritise, extend, hold, reserve, change, modify
    add, remove, delete, close, stop, pause, resume, activate, deactivate, unblock, unlock, restore, upgrade, downgrade, verify, approve
    check, look into, fix, sort, resolve, solve, revert, reverse, reduce, match, collect, pick up, reschedule, move, confirm, take over, connect`,
  you: `you, your, u, ur, this company`,
  promise: `promise, swear, firm date, completion date, penalty, guarantee, assure, assurance, commit, in writing, your word, definite, definitely, for sure, for certain, agreed, signed off
    supposed to, was told, were told, you said, in time, on time, lock in`,
  day: `_day, _deadline, st, nd, rd, th, the date, that date, a date, delivery date, that day, morning, afternoon, evening`,
};

export const CHINESE_CUES: Cues = {
  subjects: {
    person: `人工, 真人, 活人, 客服, 售后, 专员, 专人, 经理, 主管, 领导, 老板, 店长, 店主, 掌柜, 负责人, 管事, 工作人员, 员工, 顾问, 销售, 师傅, 技术员
      有人, 个人来, 的人, 机器人, 自动回复, 电话, 微信, 语音, 面谈, 当面, 细聊, 详谈, 职员, 老师在, 医生在, 律师在, 找她, 找他, 跟我聊, 聊聊, 联系, 本人, 人员, 值班, 前台, 柜台, 讲话, 说话, 来电, 回个, _contact`,
    refund: `退款, 退货, 退钱, 退费, 退了, 退掉, 退我, 退一, 退回, 换货, 想换, 换成, 调换, 补发, 取消, 赔, 补偿, 差价, 钱, 扣款, 扣费, 付款, 支付, 到账, 定金, 订金
      押金, 余额, 提现, 充值, 续费, 会员, 保修, 维修, 尺码, 尺寸`,
    discount: `几折, 商量, 超预算, 优惠, 折扣, 打折, 便宜, 太贵, 有点贵, 好贵, 券, 红包, 赠品, 送点, 包邮, 运费, 免了, 免掉, 零头, 活动价, _percent`,
    order: `订单, 单子, 的单, 下单, 单号, 快递, 包裹, 物流, 发货, 到货, 送货, 的货, 货呢, 配送, 派送, 签收, 收到, 送到, 收货, 商品, 东西, 产品, 宝贝, 买的, 买了, 拍的
      一件, 地址, 发票, 取件, 出库, 揽收, 拍了, 上门, 交付, 交件, 交稿, 初稿, 设计稿, _reference`,
    price: `收多少, 报价, 价格, 价钱, 个价, 实价, 实在价, 什么价, 费用, 预算, 方案, 估价, 批发, 团购, 定制, 定做, _amount, _quantity`,
    commitment: `合同, 协议, 条款, 账期, 月结, 分期, 尾款, 工期, 交期, _deadline, 保证, 承诺, 加急, 急单, 着急, 延期, 名额, 位子, 位置, 档期, 试用, 样品, 合作, 代理
      加盟, 预约, 账号, 帐号, 账户, 审核, 项目`,
    complaint: `投诉, 客诉, 举报, 差评, 消保, 损失, 负责, 气死, 曝光, 报警, 律师, 消协, 工商局, 说法, 交代, 态度, 服务, 质量, 体验, 效率, 反映, 反馈, 回复, 处理, 解决, 人理, 人管, 理我, 人接`,
  },
  mine: `我, 咱, 俺, 本人, 刚才, 刚刚, 刚下, 刚买`,
  trouble: `卡在, 卡住, 只到, 只收到, 只发, 崩, 推诿, 踢皮球, 没, 未, 不了, 不到, 不上, 不通, 不对, 不动, 不符, 不合, 不一样, 不回, 不理, 不管, 不给, 不发, 不来, 不懂, 不想, 不要, 不好, 不行, 不处理, 别, 无法, 还不, 再不
    一直, 迟迟, 又, 居然, 竟然, 结果, 说好, 到底, 怎么还, 咋还, 怎么回事, 这么久, 好几, 半天, 天了, 周了, 月了, 昨天, 上周, 上次, 错, 坏, 破, 碎, 漏, 丢, 少了, 少发, 少给, 缺
    大了, 小了, 脏, 过期, 失败, 异常, 被封, 封了, 冻结, 被盗, 有问题, 出问题, 太, 差劲, 烂, 坑, 骗, 忽悠, 敷衍, 过分, 什么态度, 什么破, 冇, 人呢, 天天, 每次, 还是, 还在, 好差, 很差, 真差`,
  request: `可以跟, 可以和, 可以找, 能跟, 能和, 能签, 可以签, 能少, 务必, 帮, 给我, 给个, 给点, 替我, 麻烦, 请你, 请给, 请把, 请尽快, 能不能, 可不可以, 能否, 可否, 能给, 能再, 能先, 能接, 能出, 能送, 可以给, 可以先, 行不行, 行吗, 好吗, 方便
    想, 我要, 要求, 需要, 申请, 希望, 让, 叫, 找, 赶紧, 快点, 尽快, 马上, 一下, 什么时候, 啥时候, 到哪, 进度, 几号能, 哪天能, 多久能, 接不接, 做不做, 卖不卖`,
  deeds: `查, 催, 改, 换, 退, 补, 加个, 加一, 再加, 留, 安排, 注销, 删除, 删掉, 关闭, 关了, 停掉, 暂停, 恢复, 解封, 解绑, 开通, 升级, 延长, 核实, 处理, 解决, 重发, 发我, 寄, 转接`,
  you: `你们, 你家, 您们, 贵司, 贵公司`,
  promise: `打包票, 包过, 必须, 盖章, 注明, 做得到, 肯定有, 保证, 承诺, 确保, 担保, 准话, 准信, 说好, 说得好好, 答应, 写进, 书面, 违约金, 来得及, 赶得上, 赶得及, 一定能, 肯定能, 确定能, 按时, 准时, 如期`,
  day: `_day, _deadline, 昨天, 前天, 几号, 哪天, 日期`,
};
