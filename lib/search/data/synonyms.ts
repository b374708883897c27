/**
 * What a visitor may call a thing that the site calls something else. One group a line; a word may be in several.
 * "#saving" is one of the shapes of ../shapes.ts. A group holds both languages, so that a short question can find a page in the other. Model-written.
 */
export const SYNONYMS = `
buy, purchase, 购买, 买, 订购, 选购
order, purchase, 下单, 订单, 订购
pay, payment, 付款, 支付, 付钱, 付费, 结账, 缴费, 交钱
card, credit card, debit card, visa, mastercard, amex, 刷卡, 银行卡, 信用卡
bank transfer, wire, bacs, 转账, 汇款, 对公
instalment, installment, payment plan, finance, spread the cost, monthly payments, 分期
deposit, upfront, up front, in advance, down payment, prepay, 定金, 订金, 押金, 预付, 首付, 首款
invoice, receipt, bill, 发票, 开票, 收据, 账单
tax, vat, 税, 含税, 增值税
refund, money back, reimburse, 退款, 退钱, 退费, 退还, 钱退, 退
return, send back, 退货, 退回, 退换
exchange, swap, replace, 换货, 更换, 退换, 调换
cancel, call off, terminate, unsubscribe, 取消, 退订, 解约, 终止
reschedule, rearrange, postpone, move, change, 改期, 改约, 改时间, 延期, 推迟
change, modify, edit, alter, update, amend, adjust, 修改, 更改, 变更, 调整, 改
revision, changes, amendment, tweak, 修改, 改稿
discount, reduction, concession, cheaper, promotion, #saving, 折扣, 优惠, 打折, 减免
outsource, subcontract, freelancer, 外包, 转包
mobile, phone, smartphone, 手机, 移动端
free, no charge, complimentary, 免费, 不收费, 不要钱
free shipping, free delivery, 包邮, 免运费, 免邮
ship, deliver, dispatch, postage, courier, send, 配送, 发货, 送货, 快递, 物流, 寄, 邮寄, 送达, 送
shipping cost, delivery charge, postage, 运费, 邮费, 配送费, 快递费
arrive, deliver, reach, 到货, 送达, 送到, 收到
abroad, international, overseas, worldwide, foreign, other countries, outside the, 国外, 海外, 境外, 国际
collect, pick up, pickup, 自提, 自取, 取货
track, trace, 跟踪, 追踪, 物流
warranty, guarantee, 保修, 质保, 保固, 保证
repair, fix, mend, 维修, 修理, 修复, 修
broken, damaged, faulty, defective, cracked, chipped, 损坏, 坏, 破损, 故障
error, problem, issue, fail, fault, trouble, 错误, 报错, 失败, 故障
maintenance, upkeep, aftercare, look after, support, 维护, 售后, 保养, 运维
book, appointment, reserve, reservation, schedule, 预约, 预订, 挂号, 预定, 约
appointment, visit, session, consultation, 就诊, 看诊, 门诊, 面诊
consultation, meeting, call, chat, 咨询, 沟通, 会议, 面谈
walk in, drop in, without an appointment, 直接去, 现场, 不预约
late, delay, overdue, 迟到, 延误, 逾期, 延迟
miss, no show, fail to attend, 爽约, 缺席, 失约
emergency, urgent, out of hours, same day, 急诊, 紧急, 加急, 急
fast, quick, express, rush, rapid, 快, 加急, 快速
park, car park, garage, 停车, 车位, 停车场, 开车
bus, train, tube, metro, subway, underground, tram, station, public transport, 地铁, 公交, 交通, 车站, 坐车
wheelchair, accessible, disabled, step free, ramp, lift, 轮椅, 无障碍, 残疾, 电梯
toilet, restroom, bathroom, 厕所, 洗手间, 卫生间
wifi, wi fi, wireless, internet, 无线网, 上网, 网络
weekend, saturday, sunday, 周末, 双休日, 周六, 周日
monday, mon, weekday, 周一, 星期一, 礼拜一, 工作日
tuesday, tue, weekday, 周二, 星期二, 礼拜二, 工作日
wednesday, wed, weekday, 周三, 星期三, 礼拜三, 工作日
thursday, thu, weekday, 周四, 星期四, 礼拜四, 工作日
friday, fri, weekday, 周五, 星期五, 礼拜五, 工作日
saturday, sat, 周六, 星期六, 礼拜六
sunday, sun, 周日, 周天, 星期日, 星期天, 礼拜天
holiday, christmas, easter, vacation, 节假日, 假期, 放假, 过年, 春节, 国庆
evening, night, late, after work, 晚上, 夜间, 晚间
year, annual, yearly, 每年, 年度, 全年, 一年, 年费
hour, hourly, 每小时, 时薪
day, daily, 每天, 每日
week, weekly, 每周
month, monthly, 每月, 月度, 一个月, 月费, 按月
child, kid, son, daughter, toddler, baby, infant, minor, teenager, year old, paediatric, pediatric, 儿童, 孩子, 小孩, 小朋友, 宝宝, 儿子, 女儿, 幼儿, 少儿
baby, infant, newborn, 婴儿, 宝宝, 新生儿
elderly, senior, pensioner, older, 老人, 老年人, 长者
student, pupil, learner, 学生, 学员
pregnant, pregnancy, expecting, maternity, 怀孕, 孕妇, 孕期
family, household, relative, 家人, 家庭, 家属
spouse, partner, husband, wife, 配偶, 丈夫, 妻子
pet, dog, cat, animal, puppy, 宠物, 狗, 猫, 动物
staff, team, employee, people, worker, colleague, 员工, 团队, 人员, 成员
company, firm, business, organisation, agency, studio, 公司, 企业, 机构, 工作室, 单位
customer, client, 客户, 顾客
shop, store, branch, outlet, 门店, 店铺, 分店, 商店, 店
online shop, online store, ecommerce, e commerce, webshop, 网店, 电商, 商城
website, site, web, homepage, 网站, 官网, 网页, 建站
app, application, software, 应用, 软件
logo, 标志
brand, branding, identity, 品牌
photo, picture, image, photograph, 照片, 图片, 图像, 摄影
remote, online, video, virtual, zoom, 远程, 线上, 在线, 视频, 网上
on site, onsite, in person, face to face, home visit, 上门, 现场, 驻场, 线下, 当面
job, career, vacancy, hire, recruit, 招聘, 招人, 职位, 岗位, 应聘
job, employment, work, 工作, 就业
salary, wage, income, earnings, 工资, 薪水, 收入
class, course, lesson, training, workshop, tuition, 课程, 课, 培训, 上课, 工作坊
teacher, tutor, instructor, trainer, coach, 老师, 教练, 讲师, 教师
beginner, novice, new to, no experience, 新手, 初学者, 零基础, 入门
plan, package, tier, subscription, 套餐, 方案, 版本, 订阅
member, membership, 会员, 会籍
trial, free trial, try, demo, taster, 试用, 体验, 试听
contract, agreement, terms, 合同, 协议, 条款, 合约
confidential, nda, non disclosure, secret, private, privacy, 保密, 隐私, 机密
own, ownership, copyright, intellectual property, rights, belong, 版权, 所有权, 知识产权, 归属, 著作权
integrate, connect, work with, compatible, sync, 对接, 集成, 兼容
store, keep, retain, host, server, 存储, 保存, 存放, 储存, 保管, 放在
transfer, hand over, 转让, 转给, 转移
united states, usa, america, 美国
united kingdom, uk, britain, 英国
rule, regulation, requirement, guideline, 规则, 规章
secure, security, safe, protect, encrypt, 安全, 保护, 防护, 加密
data, information, record, 数据, 资料, 信息
sign up, signup, register, enrol, enroll, join, new patient, 注册, 报名, 登记, 加入, 建档
log in, login, sign in, signin, log on, 登录, 登陆, 登入
password, passcode, 密码, 口令
reset, forget, recover, restore, 重置, 忘记, 找回, 恢复, 忘
delete, remove, erase, 删除, 移除, 注销, 清除
create, make, add, build, set up, generate, 创建, 新建, 建立, 添加, 制作
install, set up, setup, configure, 安装, 配置, 设置, 部署
start, begin, commence, launch, 开始, 启动, 起步
end, finish, complete, stop, 结束, 完成, 停止, 完工
process, steps, procedure, stage, how it works, 流程, 步骤, 过程, 阶段
eligible, eligibility, qualify, entitled, 资格, 符合, 条件
require, requirement, need, prerequisite, necessary, 要求, 条件, 必须
apply, application, claim, request, 申请, 申领, 办理
include, cover, contain, come with, consist, comprise, 包含, 包括, 涵盖, 含
bring, take along, 携带, 带
document, paperwork, id, identification, 证件, 材料, 身份证, 文件
limit, maximum, max, quota, cap, up to, at most, 上限, 最多, 限制, 限额, 最大
minimum, min, at least, smallest, 最少, 至少, 最低, 起订, 下限
size, dimension, big, large, 尺寸, 大小, 尺码, 规格, 多大
weight, weigh, heavy, 重量, 多重, 体重
height, tall, high, 高度, 多高, 海拔, 身高
length, long, 长度, 全长, 多长, 体长
age, old, 年龄, 岁, 年纪
area, region, district, 地区, 区域, 范围
country, nation, 国家
stock, availability, sold out, 库存, 现货, 有货, 缺货
custom, bespoke, tailored, personalised, 定制, 订做, 定做
gift card, voucher, coupon, gift certificate, 礼品卡, 代金券, 优惠券
food, meal, menu, dish, eat, 菜单, 餐, 食物, 吃, 进食, 饮食
vegan, vegetarian, plant based, 素食, 吃素
allergy, allergic, allergen, intolerance, 过敏
room, accommodation, stay, 房间, 住宿, 客房
home, house, property, flat, apartment, 房子, 住宅, 房屋, 房产
car, vehicle, automobile, 汽车, 车辆
travel, trip, journey, 旅行, 旅游, 出行
visit, tour, sightseeing, 参观, 游玩, 游览, 玩, 逛, 游
attraction, sight, landmark, 景点, 景区, 名胜, 好玩
flight, plane, aircraft, airplane, fly, 航班, 飞机
insurance, insurer, insured, 保险, 医保, 商保, 社保, 报销
doctor, physician, gp, clinician, dentist, 医生, 大夫, 医师, 牙医
clinic, practice, surgery, hospital, 诊所, 门诊, 医院
tooth, dental, oral, 牙, 牙齿, 口腔, 牙科
clean, hygiene, hygienist, scale and polish, descale, 清洁, 洗牙, 洁牙, 洁治, 清洗
check up, checkup, examination, exam, check, assessment, inspection, 检查, 体检, 复查
whiten, white, bleach, brighten, 美白, 变白, 漂白
brace, aligner, straighten, orthodontic, crooked, 矫正, 正畸, 牙套, 整牙
implant, 种牙, 种植牙, 植牙
first visit, first appointment, new patient, first time, 初诊, 第一次, 首次
filling, cavity, decay, 补牙, 蛀牙, 龋齿, 充填
extraction, tooth pulled, tooth out, tooth removed, pull, take out, remove, 拔牙, 拔除, 拔
pain, hurt, ache, sore, painful, toothache, discomfort, 疼, 痛, 疼痛, 牙疼, 牙痛, 不适
nervous, anxious, scared, afraid, fear, anxiety, phobia, frightened, terrified, 紧张, 害怕, 焦虑, 恐惧, 怕
anaesthetic, anesthetic, numb, sedation, 麻醉, 麻药
x ray, xray, radiograph, scan, 拍片, 片子, 影像
sick, ill, illness, disease, unwell, infected, 生病, 疾病, 患病
treat, treatment, therapy, cure, remedy, 治疗, 疗法, 医治, 治
medicine, medication, drug, prescription, 药, 药物, 药品, 处方
vaccine, vaccination, jab, immunisation, 疫苗, 接种
symptom, sign, 症状, 表现
spread, transmit, transmission, pass, catch, contagious, infect, 传播, 传染, 感染
prevent, avoid, protect, 预防, 防止, 避免
risk, danger, hazard, harm, 风险, 危险, 危害
lawyer, solicitor, attorney, legal, 律师, 法律
accountant, accounting, bookkeeping, 会计, 记账, 财务
advice, advise, consulting, guidance, recommend, 建议, 咨询, 指导
person, people, individual
experience, portfolio, case study, previous work, 案例, 经验, 作品
industry, sector, field, 行业, 领域
language, speak, 语言
complain, complaint, feedback, 投诉, 反馈
difference, differ, compare, versus, vs, 区别, 不同, 差别, 差异, 对比
benefit, advantage, 好处, 优点, 优势
purpose, goal, aim, objective, 目的, 目标, 宗旨
function, role, feature, 功能, 作用, 用途
cause, reason, due to, lead to, result in, 原因, 导致, 造成, 引起, 由于
effect, impact, affect, influence, consequence, 影响, 后果
increase, rise, grow, raise, 增加, 增长, 提高, 上升
decrease, reduce, lower, fall, decline, cut, 减少, 降低, 下降
choose, select, pick, 选择, 挑选, 选
show, display, view, 显示, 查看
found, establish, founder, set up, start, 成立, 创立, 创办, 创建, 建立, 设立, 创始人
build, construct, 建造, 修建, 兴建, 建成, 始建, 建于
born, birth, 出生, 生于, 诞生
die, death, pass away, 去世, 过世, 逝世, 辞世, 死亡, 病逝, 死, 卒
publish, release, issue, 发布, 发行, 出版, 推出, 发表, 上映
hold, host, 举办, 举行, 召开
write, author, 作者, 撰写, 创作, 写
also known as, nickname, alias, 别名, 又名, 又称, 俗称, 俗名, 别称, 也称
win, award, prize, 获得, 荣获, 赢得, 获奖
appoint, serve as, 担任, 出任, 就任, 任职
feature, characteristic, 特点, 特征, 特色
`
  .trim()
  .split("\n")
  .map((line) => line.split(", "));
