grounding:
  currency: EUR
  ignore: [offer_ref, page_size]
  totals: [stay_total]
  aliases:
    standard: [second class, economy, стандарт, второй класс, 普通車]
    first: [first class, первый класс, 一等]
    couchette: [кушетка, плацкарт, クシェット]
    sleeper: [спальный, купе, 寝台]
