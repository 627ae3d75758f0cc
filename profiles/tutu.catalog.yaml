catalog:
  instructions:
    digest: sha256:c25cb657c0d3
    prose_to: [get_multitransport_instructions]
    summary: |-
      Tutu.ru: search for hotels, flights (avia), trains (rail), buses and commuter trains (etrain). Read-only: the user books and pays through a link.
      Flow: search_*, then get_offer_details or get_rail_seatmap if needed, then create_checkout_link once the user has chosen. Before first working in a domain, read its get_<domain>_instructions.
      - State only what results contain. If a field is null or absent, say Tutu did not return it; never fill it in from memory or the web.
      - Quote prices unrounded. Hotel prices cover the whole stay, rail is per seat, bus is for the whole party. Cashback is not a discount.
      - Show the chosen offer's checkout_url or search_results_url, character for character.
      - Pass place names as the user wrote them. Say which city and region were found, and mention any also_named.
      - While meta.has_more is true, absence from a page proves nothing.
      - Quote reviews word for word, with their dates.

  hints:
    from_city: Old name of origin
    to_city: Old name of destination
    price_max: RUB
    carriers: Names from meta.carriers_available

  topics:
    get_avia_instructions: [avia]
    get_rail_instructions: [rail]
    get_bus_instructions: [bus]
    get_etrain_instructions: [etrain]
    get_hotels_instructions: [hotels]

  tools:
    search_hotels:
      digest: sha256:a946590e0d51
      prose_to: [get_hotels_instructions]
      keywords: [отель, гостиница, хостел, апартаменты, жильё, ночлег, accommodation, stay, ホテル, 宿]
      summary: >-
        Find hotels in a city; needs the city and both dates. Prices are totals for the whole stay: never multiply
        by nights. For a vague request, first ask about preferences, unless the user gave a rule for choosing.
        Rooms and reviews: get_offer_details. Guide: get_hotels_instructions.
      hints:
        checkin_date: Old name of check_in
        checkout_date: Old name of check_out
        city_name: City or resort; preferred to geo_id
        geo_id: Only from an earlier search_hotels, never from a transport search
        stars: 1-5; 0 is unrated
        price_max: RUB per night
        meals: breakfast, halfboard, allinclusive, fullboard, lunch, dinner, nomeal
        hotel_types: hotel, apartments, hostel, aparthotel, guesthouse
        hotel_amenities: >-
          pool, parking, wifi, spa, transfer, kid_friendly, pet_friendly, kitchen, fitness, sauna, jacuzzi,
          aquapark, kids_pool, beach, elevator, minibar, fridge, buffet
        room_amenities: >-
          sea_view, mountain_view, view, balcony, air_conditioner, private_bath, room_wifi, room_kitchen, workspace
        view: full only adds photos

    search_avia:
      digest: sha256:530b213ced66
      prose_to: [get_avia_instructions]
      keywords: [самолёт, авиабилет, рейс, перелёт, лететь, flight, plane, 航空券, 飛行機]
      summary: >-
        Find flights, one way or return. An offer's price is its cheapest fare; variants[] holds the rest. While the
        user compares, show search_results_url. Guide: get_avia_instructions.
      hints:
        origin: City, or an airport name or IATA code for that airport alone
        destination: As origin
        adults: Age 12+
        children: Age 2-11
        infants: Under 2
        service_class: Y economy, S premium economy, C business, F first
        flight_numbers: Such as SU-6176; use instead of paging

    search_rail:
      digest: sha256:6ac6cb375494
      prose_to: [get_rail_instructions]
      keywords: [поезд, жд, ржд, сапсан, плацкарт, купе, train, 列車, 鉄道]
      summary: >-
        Find long-distance trains between cities or stations. Prices are per seat. fares.seat_categories already gives
        each car category's lowest price; exact seats need get_rail_seatmap. With no direct train, see
        meta.interchange_routes. Guide: get_rail_instructions.
      hints:
        passengers: Adults
        price_max: RUB per seat
        train_numbers: Such as 750У; use instead of paging
        seat_categories: SEDENTARY сидячий, RESERVED_SEAT плацкарт, COMPARTMENT купе, LUX СВ, SOFT мягкий, SHARED общий
        view: full lists every fare

    search_bus:
      digest: sha256:46b2236cd138
      prose_to: [get_bus_instructions]
      keywords: [автобус, маршрутка, coach, バス]
      summary: >-
        Find intercity buses. Prices cover the whole party. Stops, luggage and free seats: get_offer_details.
        Guide: get_bus_instructions.

    search_etrain:
      digest: sha256:a1e4d311fb5f
      prose_to: [get_etrain_instructions]
      keywords: [электричка, пригородный, suburban, 近郊電車]
      summary: >-
        Find commuter trains (электрички) on short routes. For long distances use search_rail.
        Guide: get_etrain_instructions.

    search_multitransport:
      digest: sha256:7e94317370d2
      prose_to: [get_multitransport_instructions]
      keywords: [добраться, доехать, сравнить, транспорт, how to get, 行き方]
      summary: >-
        Compare flights, trains, buses and commuter trains between two cities in one call, when the user has not
        chosen a mode. Adults only: with children, search one mode. Guide: get_multitransport_instructions.

    get_offer_details:
      digest: sha256:28fea6617e66
      prose_to: &products
        - get_avia_instructions
        - get_rail_instructions
        - get_bus_instructions
        - get_etrain_instructions
        - get_hotels_instructions
      keywords: [подробности, детали, отзывы, номера, тарифы, условия, rooms, reviews, 詳細]
      summary: >-
        Details of one offer from a search. Hotels: rooms, whole-stay rates, rules and reviews; needs the hotel's id,
        dates and guests. Rail: classes and fares. Bus: stops, refunds, seats. More in the product's
        get_<domain>_instructions.
      hints:
        offer_id: The row's hotel_id, not tutu_offer_id
        hotel_id: Same as offer_id; send one
        hotel_geo_id: Same as offer_id; send one
        details_ref: "Rail, bus: the offer's details_ref, unchanged. Avia, etrain: the offer itself"
        adults: Repeat the search's number
        review_topics: From hotel.reviews.topics
        view: "Hotels: rules adds cancellation terms, reviews adds review texts"

    get_rail_seatmap:
      digest: sha256:81c0efb9fb6c
      prose_to: [get_rail_instructions]
      keywords: [места, схема вагона, полка, рядом, berth, seats together, 座席]
      summary: >-
        Free seats of one train from search_rail, by car: berths, women's compartments, distance to the WC. Prefer task
        to paging. no_layout_for_carrier means no map, not no seats. Prices here are below the final total.
        Guide: get_rail_instructions.
      hints:
        details_ref: The offer's details_ref, unchanged
        car_number: All seats of this car, or limit task to it
        view: full adds geometry
        task: A short answer for the whole train; together finds adjacent seats
        seats_together: Party size for task=together

    create_checkout_link:
      digest: sha256:d5781f125493
      prose_to: *products
      keywords: [ссылка, купить, оформить, оплата, забронировать, book, buy, 予約]
      summary: >-
        Build the purchase link for an offer that the user has chosen; books nothing. Pass every field of the offer's
        checkout_ref as an argument, unchanged, and hand over checkout_url exactly as returned. Add seats or a room
        only if the user picked them. kind=search_redirect is a search page, not a purchase link. More in the
        product's get_<domain>_instructions.
      hints:
        checkout_ref: The offer's handle, in place of its fields
        offer_hash: For another flight fare, take this and service_class from variants[]
        service_class: "Avia: ECONOMIC, PREMIUM_ECONOMY, BUSINESS or FIRST"
        car_number: "Rail: from get_rail_seatmap"
        seat_numbers: One per passenger, from get_rail_seatmap or a bus's available_seat_ids
        fare_type: "Rail: REFUNDABLE (default) or NON_REFUNDABLE"
        gender_type: "Single-sex compartments: MALE or FEMALE; ask the user"
        offer_pack_hash: A room rate's offerpack_hash from get_offer_details, not the listing's

    fetch_resource:
      digest: sha256:ef1d8900b4b4
      prose_to: [get_multitransport_instructions]
      keywords: [справочник, статус, спецпредложения]
      summary: Read a tutu:// resource, such as tutu://amenities/dictionary. More in get_multitransport_instructions.

    get_avia_instructions:
      digest: sha256:03c78bf79a64
      prose_to: [get_avia_instructions]
      summary: "Guide to flights: airports, fares, baggage, checkout. Read before using search_avia results."

    get_rail_instructions:
      digest: sha256:64e7ae3d5d0b
      prose_to: [get_rail_instructions]
      summary: "Guide to trains: fares, seat maps, checkout. Read before using search_rail results."

    get_bus_instructions:
      digest: sha256:6862e25ee68a
      prose_to: [get_bus_instructions]
      summary: "Guide to buses: party prices, stops, seats, checkout. Read before using search_bus results."

    get_etrain_instructions:
      digest: sha256:7aec2bb2e021
      prose_to: [get_etrain_instructions]
      summary: Guide to commuter trains. Read before using search_etrain results.

    get_hotels_instructions:
      digest: sha256:8b44bb76e654
      prose_to: [get_hotels_instructions]
      summary: "Guide to hotels: what to ask, rooms, rates, checkout. Read before using search_hotels results."

    get_multitransport_instructions:
      digest: sha256:5d17b0aa2546
      prose_to: [get_multitransport_instructions]
      summary: Guide to comparing modes, and the server's general rules. Read before using search_multitransport results.
