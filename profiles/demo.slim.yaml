slim:
  opaque: [offer_ref]
