premises:
  tools:
    search_rail:
      subject: [train, билет*, ticket*]
      arguments:
        departure_date: &departure_date
          role: departure_date
          needed: true
          keys: [check_in, check_out, arrival_at]
        passengers: { role: party }
        price_max: { role: price_max, per: person, currency: RUB }
        direct_only: &direct_only { role: flag, words: [direct] }
        carriers:
          role: name
          keys: &carrier_keys [carrier, carriers_available.name, carriers_available.id]
          from: &rail_results [search_rail, search_multitransport, get_offer_details, get_rail_seatmap]
          values: &rail_carriers
            ФПК: [фпк, fpk, fpc, федеральн* пассажирск*, federal passenger]
            ДОСС: [досс, doss, сапсан*, sapsan]
            ГРАНД: [гранд*, grand (service|express), таври*]
            ТВЕРСК: [тверск, тверск* экспресс*, tversk*, мегаполис*]
        train_numbers:
          role: code
          words: &train_nouns [поезд*, состав*, сапсан*, ласточк*, train*, 列車, 号]
          keys: [voyage_no, train_number, train_meta.number]
          from: *rail_results
        seat_categories:
          role: choice
          words: [вагон*, carriage*, cabin*, berth*, sleeper*, bunk*]
          keys: [car_type]
          unless: [люкс* (в |)(отел|гостиниц)*, номер* люкс]
          from: *rail_results
          values:
            SEDENTARY: [сидяч*, сидя, сидушк*, seated, sitting, seating, seat (only|car|carriage), (a|just a) seat, seats (are|will|would) (fine|ok|okay|do|be fine), sedentary, 座席車]
            RESERVED_SEAT:
              [&berth (лежач*|лежа|спальн* мест*|sleeper berth*|any (sleeper|berth)*|lie down), плацкар*, плац, боковушк*, plat(z|s)kart*, open (berth*|sleeper|plan), (third|3rd) class, reserved seat*, 開放寝台, 三等]
            COMPARTMENT: [*berth, куп(е|э)*, (k|c)(u|ou)pe*, compartment*, (second|2nd) class, (4|four) berth, コンパートメント, クペー, 個室, 二等]
            LUX:
              [*berth, св, люкс*, спальн* вагон*, (двух |2 )местн* купе, sv, lux*, (first|1st) class, (2|two) berth, spalny, 一等]
            SOFT: [*berth, мягк* (вагон*|класс*|купе), в мягком, (или|только) мягкий, soft (class|car*|sleeper), deluxe, 特等]
            SHARED: [общ* вагон*, в общем вагоне, (или|только) общий, (shared|common|unreserved) (car*|coach|class|seat*), 自由席]

    search_avia:
      subject: [plane, рейс*, билет*, ticket*]
      arguments:
        departure_date: *departure_date
        return_date: { role: return_date, keys: [check_out] }
        adults: { role: adults, ages: [12, 17], keys: [passengers_full, adults] }
        children: { role: children, ages: [2, 11], keys: [passengers_child] }
        infants: { role: infants, ages: [0, 1], keys: [passengers_infant] }
        price_max: &party_price { role: price_max, per: party, currency: RUB }
        direct_only: *direct_only
        carriers:
          role: name
          keys: *carrier_keys
          from: &avia_results [search_avia, search_multitransport, get_offer_details]
          unless: &not_airlines ["(день|дн(я|ю|ем|е)|парк*|музе*|проспект*|площад*|парад*|улиц*|летие) победы"]
          # Names that are also ordinary words, and names that do not transliterate.
          values: &airlines
            Победа: [побед(а|ой|е|у|ы), pobeda, ポベーダ]
            Россия:
              [(авиакомпани*|а/к|рейс*|самолет*|лететь|лечу|только|или) росси(я|ей), (авиакомпани*|рейс*|самолет*) россии, россией, rossiya]
            Аэрофлот: [аэрофлот*, aeroflot*, アエロフロート]
            S7 Airlines: [s7, s 7, с7, эс (7|семь|севен), (авиакомпани*|рейс*) сибир*, сибирью]
            Уральские авиалинии: [уральски* (авиалини*|лини*), уральскими, ural (air*), uralairlines]
            ЮТэйр: [ют(э|е)йр*, ютейр*, utair, ut air]
            Северный ветер: [северн* вет*, нордвинд*, норд винд*, nordwind, nord wind]
            Smartavia: [smartavia, смартави*, смарт ави*]
            Red Wings: [red wings, ред вингс*, редвингс*]
            Азимут: [азимут*, azimut*]
            Turkish Airlines: [turkish (air*), (on|with|fly|only) turkish, турецки* авиалини*, турецкими, т(е|у)ркиш*]
            Emirates: [(on|with|fly|only) emirates, emirates (air*|flight*|only), эмирейтс*]
        flight_numbers:
          role: code
          words: [рейс*, борт*, flight*, 便]
          keys: [voyage_no]
          from: *avia_results
        service_class:
          role: choice
          words: [класс*, салон*, class, cabin]
          values: { Y: [economy], S: [premium_economy], C: [business], F: [first_class] }

    search_bus:
      subject: [bus, билет*, ticket*]
      arguments:
        departure_date: *departure_date
        adults: { role: adults, ages: [12, 17], keys: [passengers_adult, adults] }
        children: { role: children, ages: [0, 11], keys: [passengers_child] }
        price_max: *party_price
        direct_only: *direct_only
        carriers:
          role: name
          keys: *carrier_keys
          from: [search_bus, search_multitransport, get_offer_details]
          values: &bus_carriers
            Ecolines: [ecoline*, эколайн*]
            VolgaLine: [volgaline, volga line, волгалайн*, волга лайн*]

    search_etrain:
      subject: [commuter_train, train, билет*, ticket*]
      arguments:
        departure_date: *departure_date
        price_max: { role: price_max, per: person, currency: RUB }
        direct_only: *direct_only
        carriers: { role: name, keys: *carrier_keys, from: [search_etrain, search_multitransport] }

    search_multitransport:
      subject: [plane, рейс*, train, bus, commuter_train, билет*, ticket*]
      arguments:
        departure_date: *departure_date
        adults: { role: adults }
        modes:
          role: choice
          keys: [transport]
          values:
            avia: [plane]
            railway: [train, overland]
            bus: [bus, overland]
            etrain: [commuter_train, overland]
        price_max: { role: price_max, per: person, currency: RUB }
        direct_only: *direct_only
        carriers:
          role: name
          keys: *carrier_keys
          unless: *not_airlines
          values: { <<: [*airlines, *rail_carriers, *bus_carriers] }

    search_hotels:
      subject: [hotel, apartments, hostel, guesthouse, жиль*, проживани*]
      arguments:
        # The day a train arrives is a fair day to check in.
        check_in:
          role: check_in
          needed: true
          aliases: [checkin_date]
          keys: [arrival_at, departure_at]
        check_out:
          role: check_out
          needed: true
          aliases: [checkout_date]
          keys: [return_date, departure_at]
        adults: { role: adults, needed: true, ask: "How many adults will stay?" }
        children_ages: { role: children_ages }
        geo_id:
          role: reference
          keys: [city_geo_id]
          from: &hotel_results [search_hotels, get_offer_details]
          resolution: drop_filter
          why: Only a hotel search gives the geo_id of hotels; any other finds another place. Send city_name instead.
        price_max: { role: price_max, per: night, currency: RUB }
        stars: { role: stars, from: *hotel_results }
        min_rating: { role: min_rating, from: *hotel_results }
        breakfast_included: { role: flag, words: [breakfast] }
        free_cancellation: { role: flag, words: [free_cancellation] }
        meals:
          role: choice
          words: [питани*, корм*, meal*, board, fed]
          keys: [meal.type]
          values: { breakfast: [], lunch: [], dinner: [], halfboard: [], fullboard: [], allinclusive: [], nomeal: [] }
        hotel_types:
          role: choice
          values: { hotel: [], apartments: [], hostel: [], aparthotel: [], guesthouse: [] }
        # An amenity whose name is a built-in concept, as nearly all are, needs no entry.
        hotel_amenities: { role: choice }
        room_amenities:
          role: choice
          values: { room_wifi: [wifi], room_kitchen: [kitchen], balcony: [], sea_view: [], mountain_view: [], view: [], air_conditioner: [], private_bath: [], workspace: [] }

    get_rail_seatmap:
      arguments:
        details_ref: { role: reference, from: [search_rail, search_multitransport] }
        car_number: &car_number
          role: code
          words: [вагон*, car, carriage, coach, 号車]
          keys: [cars_with_more_seats]
        task:
          role: choice
          free: [summary]
          values:
            together: [together, посад* нас, (нас|нам) (двоих|троих|двоим|троим)]
            far_from_wc: [(дальше|подальше|далеко|вдали|не у|не возле|не около|не рядом с) ... (туалет*|санузл*), (far*|away|not near|not next to|not by) ... (toilet*|wc|restroom*|lavator*|bathroom*), トイレから(遠|離)]
            female: [женск*, для женщин, только женщин*, без мужчин, female, wom(e|a)n*, ladies*, 女性]
        seats_together:
          role: party
          resolution: ask_user
          ask: How many seats do you need together?

    get_offer_details:
      arguments:
        offer_id:
          role: reference
          aliases: [hotel_id, hotel_geo_id]
          from: [search_hotels, get_offer_details]
        details_ref:
          role: reference
          from: &transport_searches [search_rail, search_bus, search_avia, search_etrain, search_multitransport]
        check_in: { role: check_in }
        check_out: { role: check_out }
        adults: { role: adults }
        children_ages: { role: children_ages }
        review_topics:
          role: name
          keys: [topics, topics.id, topics.name, topics.code, topics.text, aspects.text]
          from: [get_offer_details]

    create_checkout_link:
      arguments:
        offer_hash: { role: reference, from: *transport_searches }
        offer_pack_hash: { role: reference, from: [get_offer_details] }
        hotel_geo_id: { role: reference, keys: [hotel_id], from: *hotel_results }
        train_number: { role: code, words: *train_nouns, keys: [voyage_no], resolution: call_tool, from: *rail_results }
        car_number: *car_number
        seat_numbers:
          role: code
          words: [мест*, полк*, seat*, berth*, 番]
          keys: [seats.number, available_seat_ids]
          resolution: ask_user
          ask: Which seats do you want?
        fare_type:
          role: name
          keys: [total_fare_type]
          free: ["1"]
          values:
            REFUNDABLE: [refundable]
            NON_REFUNDABLE: [non_refundable]
            "2": [non_refundable]
        gender_type:
          role: choice
          free: [MIXED, NO_GENDER, "0"]
          resolution: ask_user
          ask: Is the compartment for men or for women?
          values:
            MALE: [мужск*, мужчин*, male, m(e|a)n, men's, 男性]
            FEMALE: [женск*, женщин*, female, wom(e|a)n*, ladies*, 女性]
        service_class:
          role: name
          free: [Y, ECONOMIC, "1"]
          values:
            S: [premium_economy]
            C: [business]
            F: [first_class]
        passengers: &party { role: party, keys: [passengers, seat_count, seats_together] }
        seat_count: *party
        passengers_full: { role: adults, ages: [12, 17] }
        passengers_adult: { role: adults, ages: [12, 17] }
        passengers_child: { role: children, ages: [2, 11] }
        passengers_infant: { role: infants, ages: [0, 1] }
        check_in: { role: check_in }
        check_out: { role: check_out }
        adults: { role: adults }
        children_ages: { role: children_ages }
