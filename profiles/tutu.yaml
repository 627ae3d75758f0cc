# yaml-language-server: $schema=./profile.schema.json
version: 1
name: tutu
url: https://mcp.tutu.ru/mcp
timeout_s: 20
settings_prefix: TUTU

empty_results:
  lists: [offers, results, items, hotels, variants]
  counter_prefixes: [interchange_routes_dropped_, interchange_routes_unverified_, dropped_]
  filters:
    over_cap: price_max
    not_direct: direct_only
    wrong_carrier: carriers
    wrong_train_number: train_numbers
    seat_category: seat_categories
    wrong_flight_number: flight_numbers
    wrong_airport: on the named airport
    no_free_cancellation: free_cancellation
    no_breakfast: breakfast_included
  alternatives:
    meta.interchange_routes: journeys with a change are on sale, so offer those.
  caveat: >-
    Results show only what is on sale now and prove nothing about the timetable. Tell the user that nothing
    matching is on sale; do not say that the train, flight, bus or hotel does not run or does not exist.
