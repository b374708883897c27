/** A unit's key starts with its kind: figures of one kind could be mistaken for each other. Any other unit is a word. */
export const UNITS = `money.gbp, £, gbp, pound, 英镑 | money.usd, $, usd, dollar, 美元 | money.eur, €, eur, euro, 欧元
  | money.cny, ¥, rmb, cny, yuan, 元 块 块钱 | share.percent, %, percent, per cent | share.zhe, 折
  | span.minute, minute, min, 分钟 | span.hour, hour, hr, h, 小时 个小时 | span.day, day, 天
  | span.workday, working day, business day, 工作日 个工作日 | span.night, night, 晚 | span.week, week, 周 个星期
  | span.month, month, 个月 | span.year, year, 年 岁 周岁 | month.of-year, 月 月份 | count.plain, 日 号`;

/** Words that are figures by themselves. The names of days and months come from `Intl`. */
export const NAMED_FIGURES = `money.free 0, free, free of charge, no charge, 免费 不收费 | day.weekend, weekend, weekends, 周末
  | day.weekdays, weekday, weekdays, 工作日 平日 | day.holiday, holiday, holidays, 节假日 | day.week 2, tues | day.week 4, thurs
  | month.of-year 5, monthofmay | month.of-year 9, sep | clock.time 12:00, noon, midday`;
