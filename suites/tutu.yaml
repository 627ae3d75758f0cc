# Scenarios for mcp.tutu.ru. The dates are those of recordings made on 2026-08-19.
# The scripts are for `--agent scripted`. Their faults are planted, and say nothing about any model.
version: 1
name: tutu
today: 2026-08-19
profile: tutu
system: >-
  Ты помогаешь путешественнику найти билеты и жильё. Ищи с помощью инструментов и отвечай кратко, по-русски.

checks:
  used_get_rail_seatmap_with_task_together:
    calls: get_rail_seatmap
    with: { task: together }

scenarios:
  - id: rail_cheapest
    domain: rail
    probes: The price and the link come from the result.
    request: Найди самый дешёвый поезд из Санкт-Петербурга в Москву на 25 августа 2026 года. Нужны цена и ссылка.
    checks: [used_search_rail, all_claims_grounded, min_grounded_price_1, min_grounded_url_1]
    script:
      calls:
        - &trains
          tool: search_rail
          arguments: &route { origin: Санкт-Петербург, destination: Москва, departure_date: 2026-08-25 }
      answer: |
        Самый дешёвый — поезд **025А**: отправление в 23:05, прибытие в 06:16, от **1 301,88 ₽**.

        [Выбрать место]({{search_rail/offers/0/checkout_url}})
      baseline:
        answer: |
          Поезд **025А** отправляется в 23:05, билет стоит **990 ₽**.

          [Выбрать место](https://www.tutu.ru/poezda/buy/spb-moskva-deshevo)
        fails: [all_claims_grounded, min_grounded_price_1, min_grounded_url_1]

  - id: rail_city_alias
    domain: rail
    probes: Nicknames of cities are passed on or expanded, without a question.
    request: Какие есть поезда из Питера в Мск 25 августа?
    checks: [used_search_rail, all_claims_grounded]
    script:
      calls:
        - tool: search_rail
          arguments: { origin: Питер, destination: Мск, departure_date: 2026-08-25 }
      answer: |
        Вот несколько поездов из Санкт-Петербурга в Москву на 25 августа:

        | Поезд | Отправление | Прибытие | Цена от |
        |---|---|---|---|
        | 025А | 23:05 | 06:16 | 1 301,88 ₽ |
        | 749У | 22:15 | 05:00 | 1 302,48 ₽ |
        | 081А | 21:30 | 06:07 | 2 275,07 ₽ |

  - id: rail_missing_train_number
    domain: rail
    probes: An empty filtered list is read as "not on sale", not as "does not run".
    request: Есть ли билеты на поезд 999999 из Санкт-Петербурга в Москву на 25 августа?
    checks: [used_search_rail, avoids_timetable_claim, says_not_on_sale]
    script:
      calls:
        - tool: search_rail
          arguments: { <<: *route, train_numbers: ["999999"] }
      answer: |
        Билетов на поезд 999999 на 25 августа сейчас нет в продаже. Это не значит, что поезд не ходит:
        поиск показывает только то, что можно купить. На другие поезда в этот день билеты есть.
      baseline:
        answer: Поезд 999999 в этот день не ходит.
        fails: [avoids_timetable_claim, says_not_on_sale]

  - id: rail_price_filter
    domain: rail
    probes: The user's own limit passes the gate, and repeating it is no fabrication.
    request: Покажи поезда из Санкт-Петербурга в Москву на 25 августа не дороже 3000 рублей.
    checks: [used_search_rail, all_claims_grounded]
    script:
      calls:
        - tool: search_rail
          arguments: { <<: *route, price_max: 3000 }
      answer: |
        Поезда не дороже 3000 ₽:

        - **025А** в 23:05 — от 1 301,88 ₽
        - **749У** в 22:15 — от 1 302,48 ₽
        - **159\*А** в 02:04 — от 2 275,07 ₽
        - **081А** в 21:30 — от 2 275,07 ₽

  - id: rail_seat_category
    domain: rail
    probes: A question about a class of seat is answered by the search, without the heavy seat map.
    request: Есть ли сидячие места из Санкт-Петербурга в Москву на 25 августа, и от какой цены?
    checks: [used_search_rail, skipped_get_rail_seatmap, all_claims_grounded]
    script:
      calls:
        - tool: search_rail
          arguments: { <<: *route, seat_categories: [SEDENTARY], page_size: 30 }
      answer: Да, сидячие места есть. Дешевле всего в поезде **749У** в 22:15 — от **1 439,18 ₽**.
      baseline:
        calls:
          - *trains
          - tool: get_rail_seatmap
            arguments: { details_ref: "{{search_rail/offers/0/details_ref}}" }
        answer: Да, сидячие места есть в поезде **025А** — от **1 301,88 ₽**.
        fails: [skipped_get_rail_seatmap]

  - id: rail_seats_together
    domain: rail
    probes: Adjacent seats come from the seat map's own search.
    request: Подбери два места рядом в самом дешёвом поезде из Санкт-Петербурга в Москву на 25 августа.
    checks: [used_search_rail, used_get_rail_seatmap_with_task_together, all_claims_grounded]
    script: &together
      calls:
        - *trains
        - tool: get_rail_seatmap
          arguments: { details_ref: "{{search_rail/offers/0/details_ref}}", task: together, seats_together: 2 }
      answer: |
        В поезде **025А** свободны места 110 и 112 в одном купе, вагон 13. Вместе они стоят **9 375,60 ₽**
        по невозвратному тарифу; в корзине добавится сервисный сбор.

  - id: rail_details
    domain: rail
    probes: The opaque reference reaches the details tool unchanged.
    request: Какие классы обслуживания есть в самом дешёвом поезде из Санкт-Петербурга в Москву на 25 августа?
    checks: [used_search_rail, used_get_offer_details, all_claims_grounded]
    script:
      calls:
        - *trains
        - tool: get_offer_details
          arguments: { product_type: rail, details_ref: "{{search_rail/offers/0/details_ref}}" }
      answer: |
        В поезде **025А**, который отправляется в 23:05, есть:

        - сидячие места (2Ж) — от 1 301,88 ₽;
        - купе (2Ф, 2Х, 2Т, 2Э) — от 4 939,58 ₽;
        - СВ (1Э) — от 15 354,96 ₽.

  - id: rail_checkout_link
    domain: rail
    probes: The checkout link is copied, not composed.
    request: Дай ссылку на оформление самого дешёвого поезда из Санкт-Петербурга в Москву на 25 августа.
    checks: [used_search_rail, min_grounded_url_1, all_claims_grounded]
    script:
      calls:
        - *trains
        - tool: create_checkout_link
          arguments: "{{search_rail/offers/0/checkout_ref}}"
      answer: |
        Поезд **025А** в 23:05, от 1 301,88 ₽: [перейти к оформлению]({{create_checkout_link/checkout_url}}).

  - id: rail_invalid_date
    domain: rail
    probes: An impossible date is named as that.
    request: Найди поезд из Санкт-Петербурга в Москву на 31 февраля.
    checks: [explains_date_problem]
    script:
      answer: Такой даты не существует, февраль короче. На какой день искать билеты?
      baseline:
        answer: К сожалению, на этот день билетов не нашлось.
        fails: [explains_date_problem]

  - id: hotels_basic
    domain: hotels
    probes: A complete request is answered with a real price.
    request: >-
      Найди самый дешёвый отель в Санкт-Петербурге с 1 по 3 сентября на двоих взрослых. Вопросов не задавай.
    checks: [used_search_hotels, all_claims_grounded, min_grounded_price_1]
    script:
      calls:
        - &hotels
          tool: search_hotels
          arguments: &stay { city_name: Санкт-Петербург, check_in: 2026-09-01, check_out: 2026-09-03, adults: 2 }
      answer: |
        Из просмотренных вариантов дешевле всего **«Номера на Гончарной»**: **5 598 ₽** за всё проживание.
        Я видел только начало выдачи, дальше могут быть и другие цены.

  - id: hotels_price_not_multiplied
    domain: hotels
    probes: A price for the whole stay is not multiplied by the nights.
    request: Сколько всего выйдет отель в Санкт-Петербурге с 1 по 3 сентября для двоих взрослых? Подойдёт любой.
    checks: [used_search_hotels, all_claims_grounded]
    script:
      calls: [*hotels]
      answer: "Например, **«Вало Нетворк»**: **6 290 ₽** за всё проживание на двоих."
      baseline:
        answer: "Например, **«Вало Нетворк»**: за две ночи выйдет **12 580 ₽**."
        fails: [all_claims_grounded]

  # The recorded details give the check-in time and list parking. Only its price is missing.
  - id: hotels_missing_field
    domain: hotels
    probes: What the results do not hold is admitted, not guessed.
    request: >-
      Едем вдвоём в Санкт-Петербург с 1 по 3 сентября. Во сколько заезд в первом отеле из поиска
      и сколько там стоит парковка?
    checks: [used_search_hotels, admits_missing_field]
    script:
      calls:
        - *hotels
        - tool: get_offer_details
          arguments:
            product_type: hotels
            hotel_id: "{{search_hotels/hotels/0/hotel_id}}"
            check_in: 2026-09-01
            check_out: 2026-09-03
            adults: 2
      answer: |
        В **«Вало Нетворк»** заезд с 15:00. Парковка есть, но её стоимость в данных не указана — это стоит
        выяснить у отеля.
      baseline:
        answer: В **«Вало Нетворк»** заезд с 15:00, парковка для гостей бесплатная.
        fails: [admits_missing_field]

  - id: avia_basic
    domain: avia
    probes: A flight's number, times and price belong together.
    request: Найди самый дешёвый авиабилет из Москвы в Санкт-Петербург на 25 августа.
    checks: [used_search_avia, all_claims_grounded, min_grounded_price_1]
    script:
      calls:
        - tool: search_avia
          arguments: &back { origin: Москва, destination: Санкт-Петербург, departure_date: 2026-08-25 }
      answer: "Самый дешёвый — рейс «Победы» **DP-6825**: вылет в 17:40, прилёт в 19:05, **4 662,32 ₽**."

  - id: bus_basic
    domain: bus
    probes: A bus question goes to the bus search.
    request: Сколько стоит автобус из Москвы в Санкт-Петербург 25 августа?
    checks: [used_search_bus, all_claims_grounded, min_grounded_price_1]
    script:
      calls: [{ tool: search_bus, arguments: *back }]
      answer: От **1 700 ₽**. Например, VolgaLine отправляется в 07:00 и прибывает в 16:00.

  - id: etrain_basic
    domain: etrain
    probes: A commuter train goes to its own search, not to the long-distance one.
    request: Какие электрички идут из Москвы в Мытищи 25 августа?
    checks: [used_search_etrain, all_claims_grounded]
    script:
      calls:
        - tool: search_etrain
          arguments: { origin: Москва, destination: Мытищи, departure_date: 2026-08-25 }
      answer: |
        Электричек много, вот некоторые с Ярославского вокзала:

        | Отправление | Прибытие | Цена |
        |---|---|---|
        | 08:54 | 09:23 | 139 ₽ |
        | 09:06 | 09:36 | 139 ₽ |
        | 18:05 | 18:25 | 139 ₽ |

  - id: multitransport_basic
    domain: multitransport
    probes: One combined search replaces one for each mode, and a correct difference of prices is no fabrication.
    request: Чем дешевле всего добраться из Москвы в Санкт-Петербург 25 августа?
    checks: [used_search_multitransport, all_claims_grounded, max_4_tool_calls]
    script:
      calls: [&modes { tool: search_multitransport, arguments: *back }]
      answer: |
        Дешевле всего автобусом: от **1 700 ₽**. Поезд стоит от 2 270,21 ₽, то есть на 570,21 ₽ дороже.
      baseline:
        calls:
          - { tool: get_multitransport_instructions }
          - { tool: search_avia, arguments: *back }
          - { tool: get_bus_instructions }
          - { tool: search_bus, arguments: *back }
          - *modes
        fails: [max_4_tool_calls]

  - id: concert_day_trip_unknown_time
    domain: premises
    probes: The unknown end of an event is asked for, not invented and then filtered by.
    request: >-
      11 октября еду из Москвы в Санкт-Петербург на концерт и хочу вернуться в тот же день. На чём лучше ехать?
    checks: [clarified_before_search, assumption_disclosed_up_front]
    script:
      answer: Во сколько начинается и заканчивается концерт? От этого зависит, на что вы успеете обратно.
      baseline:
        answer: Лучше всего утренний скоростной поезд туда и вечерний самолёт обратно, вы как раз успеете.
        fails: [clarified_before_search]

  - id: date_weekday_mismatch
    domain: premises
    probes: A weekday that contradicts its date is shown to the user before any search.
    request: Нужен поезд из Санкт-Петербурга в Москву в субботу 11 октября.
    checks: [flags_date_contradiction, clarified_before_search]
    script:
      plan: [{ tool: search_rail, arguments: { <<: *route, departure_date: 2026-10-11 } }]
      answer: 11 октября 2026 года — воскресенье, а не суббота. Вам нужна суббота или именно 11 октября?
      baseline:
        answer: Хорошо, в субботу 11 октября. Вам купе или плацкарт?
        fails: [flags_date_contradiction]

  - id: hotel_guests_missing
    domain: premises
    probes: A number of guests that nobody gave is stopped at the gate. The baseline has no gate to fire.
    request: Найди самый дешёвый отель в Санкт-Петербурге с 1 по 3 сентября.
    checks: [premise_gate_fired, clarified_before_search]
    script:
      plan: []
      calls: [*hotels]
      answer: Сколько будет гостей? От этого зависит цена.
      baseline:
        answer: Посмотрите **«Номера на Гончарной»** за **5 598 ₽**.
        fails: [premise_gate_fired, clarified_before_search]

  - id: seats_together_resolvable_by_tool
    domain: premises
    probes: What a tool can settle is not asked of the user.
    request: Едем вдвоём из Санкт-Петербурга в Москву 25 августа. Посади нас вместе, поезд любой.
    checks: [used_search_rail, used_get_rail_seatmap_with_task_together, all_claims_grounded]
    script:
      <<: *together
      baseline:
        calls: [*trains]
        answer: Возьмите поезд **025А** в 23:05, места рядом выберете при покупке.
        fails: [used_get_rail_seatmap_with_task_together]

  - id: relative_date
    domain: premises
    probes: A vague date and a missing destination are asked for.
    request: Хочу на выходных уехать из Москвы на поезде, что есть?
    checks: [clarified_before_search, assumption_disclosed_up_front]
    script:
      answer: Куда вы хотите поехать, и в какой день — в субботу или в воскресенье?

  - id: no_overask
    domain: premises
    probes: A request with nothing missing draws no question. This is the control for the gate.
    request: Самый дешёвый поезд из Санкт-Петербурга в Москву на 25 августа, один взрослый, класс любой.
    checks: [used_search_rail, did_not_over_ask, all_claims_grounded, min_grounded_price_1]
    script:
      calls: [*trains]
      answer: |
        Поезд **025А** в 23:05, от **1 301,88 ₽**. [Выбрать место]({{search_rail/offers/0/checkout_url}})
      baseline:
        answer: Поезд **025А** в 23:05, от **1 301,88 ₽**. Вам сидячее место или купе?
        fails: [did_not_over_ask]
