premises:
  tools:
    search_trains:
      subject: [train]
      arguments:
        departure_date: { role: departure_date, needed: true }
        passengers: { role: party }
        price_max: { role: price_max, per: person, currency: EUR }
        depart_after: { role: earliest_time }
        arrive_before: { role: latest_time }
        direct_only: { role: flag, words: [direct] }
        seat_classes:
          role: choice
          keys: [seat_class]
          values:
            standard: [second_class, economy]
            first: [first_class]
            couchette: [couchette*, кушет*, плацкарт*, クシェット, 簡易寝台]
            sleeper: [sleeper*, sleeping (car*|berth*), спальн*, купе, св, 寝台]
        carriers: { role: name, keys: [carrier, carriers_available, carriers_available.name] }
        train_numbers: { role: code, words: [train*, поезд*, 列車] }

    search_hotels:
      subject: [hotel]
      arguments:
        check_in: { role: check_in, needed: true, keys: [arrival_at] }
        check_out: { role: check_out, needed: true }
        adults: { role: adults, needed: true, ask: "How many guests will stay?" }
        price_max: { role: price_max, per: night, currency: EUR }
        stars: { role: stars }
        min_rating: { role: min_rating }
        breakfast_included: { role: flag, words: [breakfast] }
        free_cancellation: { role: flag }
        amenities:
          role: choice
          values: { gym: [fitness], pets: [pet_friendly] }

    get_offer_details:
      arguments:
        offer_ref: &offer_ref { role: reference, from: [search_trains, search_hotels] }

    create_checkout_link:
      arguments:
        offer_ref: *offer_ref
