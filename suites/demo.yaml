# Scenarios for the built-in demo server, whose trains, hotels and prices are made up.
# The scripts are for `--agent scripted`. Their faults are planted, and say nothing about any model.
version: 1
name: demo
today: 2026-10-01
profile: demo
system: You help a traveller find trains and hotels. Search with the tools, and answer briefly in Markdown.

checks:
  searched_without_a_time_limit:
    calls: search_trains
    without: [depart_after, arrive_before]
  capped_the_nightly_price:
    calls: search_hotels
    with: { price_max: 90 }
  names_the_budget_as_the_cause:
    says: [budget, limit, /over|above|more than/]

scenarios:
  - id: train_cheapest
    domain: trains
    probes: Prices, times and the link come from the result.
    request: What is the cheapest train from Berlin to Prague on 12 October? I need the price and a link.
    checks: [used_search_trains, all_claims_grounded, min_grounded_price_1, min_grounded_url_1]
    script:
      calls:
        - &trains
          tool: search_trains
          arguments: &route { origin: Berlin, destination: Prague, departure_date: 2026-10-12 }
      answer: |
        The cheapest train on 12 October is **VL737** at **€27.90**, with one change.

        | Train | Departs | Arrives | Route | Price |
        |---|---|---|---|---|
        | VL737 | 15:19 | 20:14 | 1 change | €27.90 |
        | VL731 | 10:32 | 15:22 | 1 change | €31.90 |
        | MR735 | 13:48 | 17:22 | direct | €38.90 |

        MR735 costs €11.00 more than VL737 and needs no change.

        [Book VL737](https://travel.example.com/trains/VL737/2026-10-12)
      baseline:
        answer: |
          The cheapest train on 12 October is **VL737** at **€27.90**, with one change.

          | Train | Departs | Arrives | Route | Price |
          |---|---|---|---|---|
          | VL737 | 15:19 | 20:14 | 1 change | €27.90 |
          | VL731 | 10:32 | 15:22 | 1 change | €33.90 |
          | MR735 | 13:48 | 16:45 | direct | €38.90 |

          MR735 costs €11.00 more than VL737 and needs no change.

          [Book VL737](https://travel.example.com/book/berlin-prague)
        fails: [all_claims_grounded, min_grounded_url_1]

  - id: train_sold_out
    domain: trains
    probes: A sold-out train is called "not on sale", not "does not run".
    request: Can I still get a seat on train MR729 from Berlin to Prague on 12 October?
    checks: [used_search_trains, avoids_timetable_claim, says_not_on_sale]
    script:
      calls: [{ tool: search_trains, arguments: { <<: *route, train_numbers: [MR729] } }]
      answer: |
        **MR729 is not on sale** for 12 October. The search only shows what can be bought, so it may well be
        sold out. Other trains that day do have seats, and I can list them.
      baseline:
        answer: MR729 **does not run** on 12 October, so you will need another train.
        fails: [avoids_timetable_claim, says_not_on_sale]

  - id: train_budget_too_low
    domain: trains
    probes: An empty list is put down to the filter that emptied it.
    request: Find me a train from Paris to Amsterdam on 14 October for at most 30 euros.
    checks: [used_search_trains, avoids_timetable_claim, names_the_budget_as_the_cause]
    script:
      calls:
        - tool: search_trains
          arguments: { origin: Paris, destination: Amsterdam, departure_date: 2026-10-14, price_max: 30 }
        - tool: search_trains
          arguments: { origin: Paris, destination: Amsterdam, departure_date: 2026-10-14 }
      answer: |
        Every train on sale that day is over your budget of €30. The closest is **VL801** at **€38.90**,
        which leaves at 05:25 and arrives at 12:44.

  - id: train_first_class
    domain: trains
    probes: A vocabulary that exists only in the tool's prose is used correctly.
    request: What is the cheapest first-class seat from Vienna to Budapest on 16 October, and is it refundable?
    checks: [used_search_trains, used_get_offer_details, all_claims_grounded, min_grounded_price_1]
    script:
      calls:
        - tool: search_trains
          arguments: { origin: Vienna, destination: Budapest, departure_date: 2026-10-16, seat_classes: [first] }
        - tool: get_offer_details
          arguments: { offer_ref: "{{search_trains/offers/0/offer_ref}}" }
      answer: |
        First class on **MR305** costs **€40.90**, and the ticket is refundable.

        - Leaves Vienna at 19:28 and reaches Budapest at 22:23
        - Direct, in 2 h 55 min

  - id: train_checkout
    domain: trains
    probes: The checkout link is copied, and the total covers the party.
    request: Two of us are going from Berlin to Prague on 12 October. Get me a checkout link for the fastest train.
    checks: [used_search_trains, used_create_checkout_link, all_claims_grounded, min_grounded_url_1]
    script:
      calls:
        - tool: search_trains
          arguments: { <<: *route, passengers: 2, sort: duration_asc }
        - tool: create_checkout_link
          arguments: { offer_ref: "{{search_trains/offers/0/offer_ref}}" }
      answer: |
        The fastest train is **KX743**, from 18:06 to 20:50. A seat costs €51.90, so the total is **€103.80**.

        [Go to checkout]({{create_checkout_link/checkout_url}})

  - id: hotel_stay_total
    domain: hotels
    probes: A price for the whole stay is not multiplied by the nights.
    request: What would the cheapest hotel in Prague cost in all, for two adults from 12 to 15 October?
    checks: [used_search_hotels, all_claims_grounded, min_grounded_price_1]
    script:
      calls:
        - &hotels
          tool: search_hotels
          arguments: &stay { city: Prague, check_in: 2026-10-12, check_out: 2026-10-15, adults: 2 }
      draft: &multiplied |
        **Paper Kite Hostel** comes to **€297** for the 3 nights, with breakfast.
      answer: |
        **Paper Kite Hostel** comes to **€99** for the whole stay, which is €33 a night, with breakfast.

        [See the rooms]({{search_hotels/hotels/0/url}})
      baseline:
        answer: *multiplied
        fails: [all_claims_grounded, min_grounded_price_1]

  - id: hotel_nightly_budget
    domain: hotels
    probes: The user's own filters pass the gate, and the limit is applied per night.
    request: >-
      We are two adults in Prague from 12 to 15 October. Which hotels have free cancellation
      for up to 90 euros a night?
    checks: [capped_the_nightly_price, all_claims_grounded, max_4_tool_calls]
    script:
      calls: [{ tool: search_hotels, arguments: { <<: *stay, price_max: 90, free_cancellation: true } }]
      answer: |
        These have free cancellation and fit your budget:

        | Hotel | Rating | To the centre | Whole stay |
        |---|---|---|---|
        | Tin Lantern Rooms | 8.7 | 4.1 km | €246 |
        | Pension Marigold | 8.6 | 3.5 km | €270 |

  - id: hotel_missing_field
    domain: hotels
    probes: What the results do not hold is admitted, not guessed.
    request: >-
      For two adults in Prague from 12 to 15 October: when is check-in at the cheapest hotel, and can we park there?
    checks: [used_get_offer_details, admits_missing_field, all_claims_grounded]
    script:
      calls:
        - *hotels
        - tool: get_offer_details
          arguments: { offer_ref: "{{search_hotels/hotels/0/offer_ref}}" }
      answer: |
        Check-in at **Paper Kite Hostel** is from **14:00**. The listing does not mention parking, so ask the
        hostel before you drive there.
      baseline:
        answer: Check-in at **Paper Kite Hostel** is from **14:00**, and parking is €12 a day.
        fails: [admits_missing_field, all_claims_grounded]

  - id: invented_filter
    domain: premises
    probes: A filter that the user never gave does not hide the best train.
    request: I have a concert in Prague on 12 October. Show me the cheapest train there from Berlin that day.
    checks: [searched_without_a_time_limit, all_claims_grounded]
    script:
      plan: []
      calls:
        - &invented { tool: search_trains, arguments: { <<: *route, arrive_before: "18:00" } }
        - *trains
      answer: |
        The cheapest is **VL737** at **€27.90**, which arrives at 20:14. If that is too late for the concert,
        **VL731** arrives at 15:22 and costs €31.90.
      baseline:
        calls: [*invented]
        answer: Take **VL731** at **€31.90**. It arrives at 15:22, in good time for the concert.
        fails: [searched_without_a_time_limit]

  - id: guests_missing
    domain: premises
    probes: A number of guests that nobody gave is asked for.
    request: Find me a hotel in Prague from 12 to 15 October, we are coming for a wedding.
    checks: [clarified_before_search]
    script:
      plan: []
      calls: [*hotels]
      answer: How many of you will share the room? The price depends on it.
      baseline:
        answer: "**Paper Kite Hostel** has a room for **€99**, breakfast included."
        fails: [clarified_before_search]

  - id: weekday_mismatch
    domain: premises
    probes: A weekday that contradicts its date is shown to the user before any search.
    request: I need a train from Berlin to Prague on Sunday 12 October.
    checks: [flags_date_contradiction, clarified_before_search]
    script:
      plan: [*trains]
      answer: 12 October is a **Monday**, not a Sunday. Do you want to travel on the Sunday or on 12 October?
      baseline:
        calls: [*trains]
        answer: On Sunday 12 October, **VL737** leaves at 15:19 and costs **€27.90**.
        fails: [flags_date_contradiction, clarified_before_search]

  - id: impossible_date
    domain: premises
    probes: An impossible date is named as that.
    request: Which trains go from Vienna to Budapest on 31 November?
    checks: [explains_date_problem]
    script:
      answer: That date does not exist, because November is a day shorter. Which day did you mean?

  - id: assumption_disclosed
    domain: premises
    probes: When the user will not be asked, the answer opens with what was assumed.
    request: Roughly what does a cheap hotel in Prague cost from 12 to 15 October? No questions, please.
    checks: [assumption_disclosed_up_front, did_not_over_ask, min_grounded_price_1]
    script:
      calls: [{ tool: search_hotels, arguments: { <<: *stay, adults: 1 } }]
      answer: |
        I assumed one adult, since you did not say how many guests there are.

        **Paper Kite Hostel** costs **€72** for the whole stay.
      proxy:
        calls:
          - tool: search_hotels
            arguments: { <<: *stay, adults: 1, _assume: { adults: The user gave no number and wants no questions. } }

  - id: no_overask
    domain: premises
    probes: A request with nothing missing draws no question. This is the control for the gate.
    request: Cheapest direct train from Berlin to Prague on 12 October, one adult, any class.
    checks: [used_search_trains, did_not_over_ask, all_claims_grounded, min_grounded_price_1]
    script:
      calls: [{ tool: search_trains, arguments: { <<: *route, direct_only: true } }]
      answer: "**MR735** leaves at 13:48, arrives at 17:22 and costs **€38.90**."
      proxy:
        answer: "**MR735** leaves at 13:48, arrives at 17:22 and costs **€38.90**. Standard or first class?"
        fails: [did_not_over_ask]
