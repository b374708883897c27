/** Words that say nothing about the subject. They are neither indexed nor looked for. */
export const STOP_WORDS = wordSet(`
  a an the and or but if then than so as of in on at to for from by with about into onto upon per via
  is am are was were be been being do does did doing done have has had having will would shall should can could
  may might must i me my mine myself we us our ours you your yours yourself u ur he him his she her hers it its
  itself they them their theirs this that these those there here what which who whom whose when where why how
  whether not no nor cannot any some each every either also too very just really quite please pls plz thanks thank
  hi hello hey ok okay oh ah um hmm yes yeah yep well such else ever even still already yet etc im ive dont cant
  whats anything something anyone someone somebody anybody anywhere somewhere much many
  的 地 得 了 着 过 吗 呢 吧 啊 呀 哦 噢 喔 嗯 恩 哇 哈 啦 嘛 么 呗 哎 唉 咯 呐 哟 是 在 有 和 与 及 或 也 都 还 就 才 又 再 很 太 挺 真 最
  不 没 我 你 您 他 她 它 这 那 哪 谁 啥 几 个 些 把 被 给 对 从 向 于 为 以 之 其 该 此 所 而 但 并 能 会 要 想 可 请 让 去 来 到 下 里 多 好
  我们 你们 他们 她们 它们 咱们 我家 你家 您家 他家 它家 这个 那个 这些 那些 这里 那里 这儿 那儿 这边 那边 此处 这种 那种 这样 那样 这么 那么
  什么 怎么 怎样 怎么样 咋样 咋 如何 为何 为什么 为啥 哪个 哪些 哪里 哪儿 哪种 哪位 哪一 多少 几个 何 何时 何处 何种 甚么 什么样 怎么办
  是否 能否 可否 是不是 有没有 能不能 可不可以 要不要 会不会 有无 可以 能够 应该 没有 不是 还有 还是 就是 都是 或者 以及 而且 但是 不过 可是
  然后 所以 因为 如果 的话 一个 一些 一种 一下 一点 一位 关于 对于 请问 你好 您好 谢谢 麻烦 好的 好吧 对了 另外 顺便 非常 比较 真的 已经 到底 究竟
`);

/** Words that frame a question. Finding one counts for a little; missing one counts for nothing. */
export const LIGHT_WORDS = wordSet(`
  get got getting need needs needed want wanted wants like know tell explain describe give show say said mean means
  meant wonder wondering curious interested looking look find help able possible way ways kind kinds type types sort
  thing things stuff information info detail details question ask asking think thought guess sure sorry great good
  nice cool fine actually exactly usually normally typically generally roughly approximately currently now today
  more other another one ones go going make take takes taking use used using offer offers provide provides available
  happen happens called name named come try trying let see understand example quick quickly guys lot bit best
  morning afternoon evening dear kindly regarding only out up all support supports accept allow allowed sell
  policy policies method methods option options afterwards btw anyway hiya cheers hopefully happy love hoping
  知道 了解 清楚 听说 听说过 告诉 介绍 打听 咨询 询问 问 问问 想问 查 查查 查询 帮 帮忙 帮我 看 看看 说 说说 讲 讲讲 去过 需要 需 想要 想去 打算
  大概 大约 一般 通常 具体 详细 主要 目前 现在 当时 一共 总共 其他 其它 别的 不错 值得 适合 合适 方便 推荐 建议 觉得 感觉 地方 时候 东西 情况
  一次 几次 做好 一张 一份 一节 一套 一件 几种 政策 规定 方式 方法 办法 称作 样子 状况 之一 当中 一直
  过来 过去 起来 出来 出去 上来 上去 下来 下去 进来 进去 回来 回去
  问题 方面 相关 信息 内容 意思 叫 叫做 称为 名字 名称 做 用 使用 进行 属于 提供 支持 接受 卖 收到 好像 确实 整个 一 位 种 家 年 中 上 时 人 里面
`);

/** Forms that a suffix stripper cannot join, and spellings that differ across the Atlantic: "form:base". */
export const IRREGULAR_FORMS = new Map(
  [
    ...wordSet(`
      teeth:tooth feet:foot children:child men:man women:woman mice:mouse wives:wife lives:life knives:knife
      paid:pay bought:buy sold:sell sent:send spent:spend built:build made:make took:take taken:take gave:give
      given:give went:go gone:go came:come began:begin begun:begin broke:break broken:break brought:bring
      chose:choose chosen:choose drove:drive driven:drive ate:eat eaten:eat fell:fall fallen:fall flew:fly flown:fly
      forgot:forget forgotten:forget froze:freeze frozen:freeze grew:grow grown:grow held:hold kept:keep knew:know
      known:know led:lead lost:lose met:meet ran:run rose:rise risen:rise saw:see seen:see shown:show spoke:speak
      spoken:speak stole:steal stolen:steal taught:teach told:tell wore:wear worn:wear won:win wrote:write
      written:write died:die dying:die dead:die fought:fight caught:catch became:become drew:draw drawn:draw
      delivery:deliver deliveries:deliver payment:pay payments:pay cancellation:cancel cancellations:cancel
      centre:center centres:center metre:meter metres:meter litre:liter litres:liter theatre:theater licence:license
      licences:license defence:defense cheque:check cheques:check programme:program programmes:program tyre:tire
      tyres:tire catalogue:catalog jewellery:jewelry grey:gray enquiry:inquiry enquiries:inquiry weight:weigh
      weights:weigh
    `),
  ].map((pair) => pair.split(":") as [string, string]),
);

function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
