/** Words that may stand for each other. "|" parts the groups. A group of one keeps a word whole. */
export const SYNONYMS = `cost, price, fee, charge, pay, paid, payment, payable, rate, billed, 费用 收费 价格 售价 收取 票价 费 价 支付 付款 付
  | include, come with, contain, cover, 包含 包括 含有 含 附带 | need, need to, require, must, due, have to, has to, compulsory, 需要 需 须 必须 要
  | open, 营业 开门 开放 | close, shut, 休息 关门 闭馆 | contact, get in touch, 联系 | call, phone, ring, telephone, tel, 拨打 致电 电话
  | send, sent, email, write, 发送 发 邮件 邮箱 致信
  | ship, deliver, delivery, dispatch, postage | start, begin, began, 开始 | founded, establish
  | reply, respond, response | store, storage, keep, kept | watch, view | suitable, appropriate | repair, fix
  | photo, photograph | class, lesson | next to, beside | extra, additional, 额外 另行 另
  | turn on, enable | collect, pick up | speak, spoken | teach, taught | move, relocate | nearest, closest | hire, rent, rental
  | depart, leave | treat, treatment | 成立 创立 | 回复 答复 | 保存 存储 保留 | 观看 看 | 适合 适宜 | 修改 更改 | 维修 修理 | 携带 带上 带 自带
  | 告知 告诉 | 开启 打开 | 在线 线上 网上 | 设置 设定 | 迁 搬 | 领取 取 | 租用 租 | 乘坐 乘 | 佩戴 戴 | 课程 课 | 购买 买 | any, 任何 | 门票 票 | 限定 限 | 暂时 暂 | 页面 页 | 门店 店铺 | 损坏 破损
  | 最后 最终 | 不同 | 不仅 不但 | 非常 十分 | 无论 不论 不管 | 未来 | 稍后 | 无线 | 一起 | 一直 | 无障碍 | 是否 | 分别`;

/** Whom a statement is for. */
export const GROUPS = `customer, client, user, patient, 客户 顾客 用户 | member, membership, 会员 | student, 学生 | child, children, kid, 儿童 孩子 小朋友
  | adult, 成人 | senior, pensioner, 老人 | guest, visitor, 访客 客人 宾客 住客 | staff, employee, 员工 | resident, 居民 | beginner, 新手`;
