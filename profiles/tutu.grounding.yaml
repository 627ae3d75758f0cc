grounding:
  currency: RUB
  # Opaque references, drawing data and advice to the agent.
  ignore:
    - "*_hash"
    - "*_hint"
    - "*_px"
    - "*geo_point_id"
    - canvas
    - card_id
    - feedback_key
    - group_index
    - hints
    - page_size
    - result_id
    - search_id
    - variant_id
  echoes: [filters_applied, modes_requested]
  totals: [stay_total]
  aliases:
    SEDENTARY: [сидячий, сидячее место, seated, sitting]
    RESERVED_SEAT: [плацкарт, плацкартный, platzkart, platskart, reserved seat]
    COMPARTMENT: [купе, купейный, compartment, coupe, kupe, コンパートメント, クペー]
    LUX: [люкс, СВ, lux, luxury]
    SOFT: [мягкий]
    Аэрофлот: [アエロフロート]
    Победа: [ポベーダ]
    АВРОРА: [Aurora, アヴローラ, オーロラ]
    ЛАСТОЧКА: [ラストチカ]
    Ласточка: [ラストチカ]
    САПСАН: [サプサン]
    Сапсан: [サプサン]
