catalog:
  hints:
    offer_ref: From a search result, unchanged

  tools:
    search_trains:
      digest: sha256:51cfe5e219c1
      prose_to: [get_train_instructions]
      keywords: [rail, ticket, поезд, билет, 列車, 切符]
      summary: >-
        Find trains between two cities on one day. Prices are in euros per seat. For fares and refund terms use
        get_offer_details; for a place to stay, search_hotels. Guide: get_train_instructions.
      hints:
        departure_date: Today if left out
        price_max: Euros per seat
        depart_after: HH:MM
        arrive_before: HH:MM, on the day of departure
        seat_classes: standard, first, couchette, sleeper
        carriers: Names from meta.carriers_available
        train_numbers: Such as KX413

    search_hotels:
      digest: sha256:8b5d212dc071
      prose_to: [get_hotel_instructions]
      keywords: [room, stay, отель, гостиница, ホテル, 宿]
      summary: >-
        Find hotels in a city for given dates. Prices are in euros for the whole stay and all guests: never multiply by
        nights. For other rooms use get_offer_details. Guide: get_hotel_instructions.
      hints:
        adults: Guests in the room; changes the price
        price_max: Euros per night
        stars: Exact classes; four or better is [4, 5]
        amenities: A hotel must have all of them

    get_offer_details:
      digest: sha256:5c7bc525ee6f
      prose_to: [get_train_instructions, get_hotel_instructions]
      keywords: [подробности, тарифы, 詳細]
      summary: >-
        Get the fares or rooms of one offer from a search, with their terms and option_id. To book, use
        create_checkout_link.

    create_checkout_link:
      digest: sha256:3408968d84a8
      prose_to: [get_train_instructions, get_hotel_instructions]
      keywords: [book, buy, ссылка, купить, 予約]
      summary: >-
        Build the payment link for the offer that the user has chosen, with total_price for the whole party. It reserves
        nothing. Give checkout_url exactly as returned. For prices and terms use get_offer_details.
      hints:
        option_id: From get_offer_details; the cheapest if left out
