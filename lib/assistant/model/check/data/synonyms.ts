/** Words that may stand for each other. "|" parts the groups. */
export const SYNONYMS = `cost, price, fee, charge, pay, paid, payment, payable, rate, billed, 费用 收费 价格 售价 定价 收取 票价 费 价 支付 付款 付
  | include, come with, contain, cover, 包含 包括 含有 含 附带 涵盖 | need, require, must, have to, has to, necessary, compulsory,
  mandatory, 需要 需 须 必须 要 要求 务必 | want, wish, would like, interested, 想 希望 如需 有意 有兴趣 | open, 营业 开门 开放
  | close, shut, 休息 关门 闭馆 | contact, get in touch, get in contact, 联系 联络 | call, phone, ring, telephone, tel, 拨打 致电 打电话 电话 热线
  | send, sent, email, e-mail, write, 发送 发 邮件 电子邮件 邮箱 致信 | link, click, website, 链接 点击 访问 网站 官网
  | recommend, advise, advisable, suggest, 建议 推荐 | question, query, enquiry, inquiry, 问题 疑问
  | ship, deliver, delivery, dispatch, postage | buy, bought, purchase | sell, sold | start, begin, began, 开始 | finish, end, 结束
  | founded, establish | build, built | reply, respond, response, answer | store, storage, retain | watch, view
  | suitable, appropriate | help, assist | change, modify, alter, amend, adjust | remove, delete | show, shown, display
  | repair, fix | problem, issue | big, large | quick, fast | company, firm | photo, photograph, picture, image
  | cancel, cancellation | book, reserve | appointment, session | class, lesson | sign up, register, registration, enrol
  | log in, sign in, login | tell, inform, notify, let us know | abroad, overseas | next to, beside | extra, additional
  | turn on, enable | app, application | collect, pick up | speak, spoke, spoken | teach, taught | move, relocate
  | nearest, closest | hire, rent, rental | arrive, arrival | depart, leave | treat, treatment | bike, bicycle
  | entry, entrance | depend on, rely on | wear, worn | person, people
  | 发货 配送 寄送 送货 邮寄 寄出 寄 | 购买 买 | 出售 销售 卖 | 成立 创立 创办 创建 | 回复 答复 | 保存 存储 储存 保留 | 观看 看
  | 适合 适用 | 帮助 协助 帮 | 修改 更改 调整 变更 | 删除 移除 | 显示 展示 | 维修 修理 | 医生 医师 | 退款 退费 | 预约 预订 预定 | 注册 报名
  | 商品 产品 | 告知 告诉 通知 | 海外 国外 境外 | 附近 周边 | 额外 另行 另 | 携带 带上 带 自带 | 优惠 折扣 | 账号 帐号 账户 | 输入 填写
  | 开启 启用 打开 | 立即 马上 | 在线 线上 网上 | 其他 其它 | 一起 一同 | 参加 参与 | 设置 配置 | 许多 很多 | 发布 公布 | 到达 抵达
  | 迁 搬 | 佩戴 戴 | 领取 取 | 租用 租 | 乘坐 搭乘 坐 乘 | 老师 教师 | 课程 课 | 公司 企业 | 门票 票 | 当天 当日 | 步行 走路 | 退还 退回 返还 | 最后 最终
  | 不同 | 不仅 不但 | 非常 十分 | 无论 不论 不管 | 未来 | 无线 | 一样 相同 | 一直 | 统一 | 无障碍 | 是否 | 分别 | 与会 | 自由 | 研讨会`;

/** Whom a statement is for. */
export const GROUPS = `customer, client, user, patient, 客户 顾客 用户 | member, membership, 会员 | student, 学生 | child, children, kid, 儿童 孩子 小孩 小朋友
  | adult, 成人 成年人 大人 | senior, pensioner, 老人 | guest, visitor, 访客 | staff, employee, 员工 | resident, 居民 | beginner, 新手`;
