# yaml-language-server: $schema=./profile.schema.json
version: 1
name: demo

empty_results:
  lists: [offers, hotels]
  filters:
    over_cap: price_max
    not_direct: direct_only
    too_early: depart_after
    too_late: arrive_before
    wrong_carrier: carriers
    wrong_train_number: train_numbers
    wrong_seat_class: seat_classes
    wrong_stars: stars
    low_rating: min_rating
    no_breakfast: breakfast_included
    no_free_cancellation: free_cancellation
    missing_amenity: amenities
  caveat: >-
    Results show only what is on sale and prove nothing about the timetable. Tell the user that nothing
    matching is on sale; do not say that the train or hotel does not run or does not exist.
