slim:
  opaque: [details_ref, alias]
  spread:
    checkout_ref: [create_checkout_link]
