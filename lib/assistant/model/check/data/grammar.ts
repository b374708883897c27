// In each list "|" parts the groups, and a group's first entry is its key.

/** Small words whose group matters. */
export const MARKERS = `a, an, 一个 一份 一项 一场 一种 一位 一家 一款 一些 一套 一门 一条 一名 一台
  | the, his, her, their, its, 的 | we, our, us, i, 我们 我 本店 本站 我司 本公司 | you, 您 你 | your, 您的 你的
  | it, which, this, that, these, those, they, them, he, she, 它 他 她 该 此 这 那 其 这款 这种 这个 这些 这座 这里
  | be, is, are, am, been, being, 是 为 就是 | have, has, had, having, 有 | can, could, able, possible, 有资格 可 可以 能 能够 即可
  | will, would, shall, 会 将 将会 | done, was, were, already, 已 已经 | please, 请 | do, does, did, should, there
  | from, 从 自 | to, into, onto, 到 至 向 | for, 对 对于 针对 给 | at, in, on, during, throughout, across, upon, 在 于
  | with, by, via, through, 凭 被 由 通过 透过`;

export const FILLERS = `of, as, itself, here, yours, me, my, him, who, whose, where, what, how, also, too, just, simply, unfortunately,
  sorry, currently, at the moment, indeed, actually, both, either, according, site, article, says, note, remember, well, own,
  whether, additionally, even, still, really, now, first of all, following, option, way, service, services, time, hours, long, length,
  duration, period, amount, total, number, plan, package, one of, someone, information, description, times, days,
  kind, type, name, address, location, date, day, old, aged, make sure, available,
  地 得 了 着 把 之 个 们 就 即 也 还 都 均 则 时 吗 呢 吧 啊 啦 所 等 来 去 里 中 处 先 很 目前 现在 当前 抱歉 很抱歉 根据 按照 网站介绍
  记得 一下 另外 此外 同时 方面 关于 具体 相关 相应 直接 时候 当 件 款 这门 这台 位 种 项 名 予 以 注意 提示 那么 才 又 正在 过 之间 按 者 却 然后
  地址 位置 时间 日期 时长 服务 情况 方式 活动 期间 类型 形式 内容 说明 信息 总共 一共 共 下列 如下 距离 离`;

/** Verbs that claim nothing by themselves. The first two groups go opposite ways. */
export const LIGHT = `give, given, offer, provide, supply, 提供 | get, got, receive, take, took, taken, hold, held, keep, kept, accept, 获得 得到 获取 拿到 接受
  | use, make, made, come, came, go, find, found,
  see, look, locate, situated, based, place, run, ran, lasts, expect, set, feature, work, welcome, head, remain,
  stay, carry, mean, known, called, named, consist, become, apply, incur, handle, operate, serve, perform, conduct,
  enjoy, allow, permit, let, happen, choose, measure, equipped, fitted,
  支持 使用 用 采用 设有 配有 备有 拥有 具有 位于 享受 享有 享 做 办理 用时 持续 为期 供 遇到 出现 查看 见 参见 详见 找到
  前往 允许 选择 作为 成为 属于 存在 进行 处理 欢迎 分为 采取 承接 用于 举办 举行 安排`;

/** Words that narrow or turn a statement. None may be added, and hardly any left out. */
export const OPERATORS = `not, no, never, none, nor, neither, nothing, nobody, nowhere, unable, no longer, unavailable, prohibited,
    forbidden, banned, excluded, excludes, excluding, 不 没 没有 无 无法 未 别 勿 禁止 严禁 谢绝 并非 尚未
  | non, 非 | without, 免 | except, unless, apart from, other than, instead of, rather than, 除了 除 除非 除外 以外 之外
  | only, solely, exclusively, 只 仅 只有 仅限 只限 唯一 | plus, 另加 | otherwise, 否则
  | if, when, whenever, provided that, as long as, in case, subject to, depending, depends, 如果 如 若 要是 前提 假如 一旦 只要 的话 视情况 取决于
  | upto, up to, at most, within, under, less than, fewer than, no more than, no later than, maximum, max,
    最多 至多 以内 之内 内 不超过 不得超过 不能超过 不足 未满 以下 少于 小于 低于 最高 最长 上限
  | least, at least, over, more than, no less than, minimum, larger than, older than, longer than, or more, start at,
    starts at, starting at, start from, starts from, starting from, 至少 最少 以上 超过 超出 大于 多于 高于 不少于 不低于 满 起 最低
  | roughly, approximately, approx, 大约 约 左右 大概 | until, till, 截至 截止 为止 最迟 最晚
  | before, in advance, ahead, prior to, ahead of, beforehand, 前 之前 以前 提前 | after, afterwards, once, 后 之后 以后
  | maybe, may, might, possibly, sometimes, occasionally, 可能 也许 或许 有时 偶尔 | try, aim, hope, 计划 争取 努力 | formerly, used to, 曾 曾经
  | usually, most, typically, normally, generally, mostly, mainly, principally, often, primarily, 通常 一般 大多数 大部分 多数 往往 主要
  | always, guarantee, guaranteed, guarantees, promise, definitely, 一定 保证 承诺 肯定 始终 绝对
  | all, 所有 全部 一律 | per, each, every, 每个 每 | any, 任何 | some, certain, selected, a few, partly, partial, 部分 一部分 有些 某些 个别
  | hourly, per hour, 每小时 | daily, per day, each day, every day, 每天 每日 | nightly, per night, every night, 每晚
  | weekly, per week, each week, every week, 每周 | monthly, per month, pcm, each month, every month, 每月 每个月 按月
  | yearly, annual, annually, per year, per annum, each year, every year, 每年 按年`;

/** "So" opens a remark, which explains a clause and does not narrow it. */
export const BREAKS = `and, as well as, along with, 和 及 以及 与 | or, 或 或者 | moreover, 并 并且 且 而且 而
  | but, while, whilst, whereas, although, though, however, 但 但是 不过 然而 虽然
  | then | so, because, such as, therefore, 因此 所以 因为 由于 以便 例如 比如 其中 也就是`;
