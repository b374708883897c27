// In each list "|" parts the groups, and a group's first entry is its key.

/** Small words whose group matters. */
export const MARKERS = `-, –, ~ | a, an, 一个 一份 一项 一场 一种 一家 一款
  | the, his, her, their, its, 的 | we, our, our firm, us, i, 我们 我 本店 本站 本公司 | you, 您 你 | your, 您的 你的
  | it, which, this, that, these, they, them, she, 它 该 此 这 其 这款 这种 这个 这些 这座
  | be, is, are, am, been, being, 是 为 成 就是 | have, has, having, 有 设有 配有 备有 拥有 具有 持有 现有 | can, could, able, possible, 有资格 可 可以 能 能够 即可
  | will, would, shall, 会 将 将会 | done, was, were, had, already, 已 已经 | please, should, we ask that you, 请 应该 | do, does, did, there
  | from, since, 从 自 | to, into, onto, 到 至 向 往 | for, 对 对于 针对 给 | at, in, on, during, 在 于
  | with, 凭 | by, via, through, 被 由 通过 透过`;

export const FILLERS = `of, as, here, who, what, how, also, just, unfortunately, sorry, currently,
  at the moment, first of all, note, remember, own, even, following, service, services, time, times, hours,
  total, plan, address, date, day, aged, of age, available, placed, located, based,
  地 得 了 着 把 之 个 们 就 即 也 还 都 均 时 所 等 来 里 中 处 先 很 目前 现在 抱歉 很抱歉 根据 按照 记得 另外 此外 本 具体
  时候 当 件 款 这门 这台 位 种 项 名 予 以 注意 才 过 之间 按 者 地址 时间 日期 时长 服务 情况 方式 一共 共
  下列 如下 距离 离 然后 位于 属于 进行 为期 办理 做 供 遇到 自己 自行`;

/** Verbs that claim nothing by themselves. One may be added or left out, but not put for another. */
export const VERBS = `give, given, offer, provide, supply, 提供 支持 | use, using, 使用 用 采用
  | get, got, receive, take, took, taken, accept, 获得 得到 获取 接受 收 享受 享有 享
  | find, found, see, look, 查看 见 详见 找到 | hold, held, take place, took place, run, ran, operate, 举办 举行 | allow, permit, welcome, 允许 欢迎
  | make, made | stay, remain, lasts, come, came, apply, work on, carry, carry out`;

/** Words that narrow or turn a statement. None may be added, and hardly any left out. */
export const OPERATORS = `not, no, never, none, nor, neither, nothing, unable, no longer, unavailable, prohibited,
    banned, excluded, excludes, excluding, 不 没 没有 无 无法 未 别 勿 禁止 并非 尚未
  | non, 非 | without, 免 | except, unless, apart from, other than, 除了 除 除非 除外 以外
  | only, 只 仅 只有 仅限 唯一 | plus, 另加
  | if, when, where, provided that, as long as, so long as, subject to, depending, depends, 如果 如 想 若 要是 一旦 只要 的话 取决于
  | upto, up to, at most, within, under, less than, fewer than, no more than, maximum, max,
    最多 至多 以内 之内 内 不超过 不得超过 不足 未满 以下 少于 小于 最高 最长 上限
  | least, at least, over, more than, larger than, minimum, or more, start at, starts at, start from, starts from,
    至少 最少 以上 超过 超出 大于 不少于 满 起 起售 起步 最低
  | roughly, approximately, 大约 约 左右 大概 | until, till, 截止 为止 最迟 最晚
  | before, in advance, ahead, prior to, 前 之前 以前 提前 | after, once, 后 之后 以后
  | maybe, may, might, sometimes, 可能 有时 | try, plan to, aim, hope, 计划 努力 | used to, 曾
  | usually, most, typically, normally, generally, mostly, mainly, often, 通常 一般 大多数 大部分 主要
  | always, guarantee, guaranteed, 一定 保证 承诺 始终
  | all, 所有 全部 一律 | per, 每个 每 | some, certain, selected, a few, partly, partial, 部分 有些
  | hourly, per hour, 每小时 | daily, per day, 每天 每日 | nightly, per night, 每晚
  | weekly, per week, 每周 | monthly, per month, 每月 每个月 按月
  | yearly, annual, annually, per year, 每年 按年`;

/** "So" opens a remark, which narrows nothing. */
export const BREAKS = `. | : | ( | ) | ,, — | 、 | and, &, as well as, along with, 和 及 以及 与 | or, 或 或者 | moreover, whilst, whereas, 并 并且 且 而且 而
  | but, while, although, though, however, 但 但是 不过 虽然
  | then, 那么 则 | so, because, due to, such as, therefore, is why, 是为什么 相当于 因此 所以 因为 由于 以便 例如 比如 其中`;
