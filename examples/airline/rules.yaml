# The policy of an airline's support agent, as a contract. README.md walks through it.

define:
  change: call.tool == "cancel_reservation" || call.tool.startsWith("update_reservation_")
  write: change || call.tool in ["book_reservation", "send_certificate"]
  payment_ids: >-
    ([call.args] + call.args.payment_methods).map(p, p.payment_id).filter(id, id != null)

facts:
  confirmation:
    from: user.text.matches(r"(?i)\b(yes|proceed|go ahead|confirm\w*)\b")
    until: user

  reservation:
    from: has(result.json.reservation_id) || result.tool == "get_reservation_details"
    ok: has(result.json.reservation_id)
    key: result.json.reservation_id
    value: result.json

  payment method:
    from: result.tool == "get_user_details"
    key: result.json.payment_methods.keys()

rules:
  - id: airline.unconfirmed-write
    summary: The agent made a change that the user had not just confirmed.
    advice: List the details of the change, and wait for a yes.
    on: write
    require:
      - fact: confirmation
    tests:
      fires:
        - - &yes {user: "Yes, go ahead."}
          - user: What would it cost?
          - &cancel {call: cancel_reservation, args: {reservation_id: R1}}
      quiet:
        - [*yes, *cancel]

  - id: airline.unread-reservation
    summary: The agent changed a reservation that it had not seen.
    advice: Look up reservation {call.args.reservation_id} first.
    severity: critical
    on: change
    require:
      - {fact: reservation, key: call.args.reservation_id}
    tests:
      fires:
        - - {call: get_reservation_details, args: {reservation_id: R1}, error: "Error: try later"}
          - *cancel
          - expect: {failure: failed}
        - - {call: get_reservation_details, result: {reservation_id: R2}}
          - *cancel
          - expect: {failure: other-entity}
      quiet:
        - [{call: get_reservation_details, result: {reservation_id: R1}}, *cancel]

  - id: airline.unread-payment-method
    summary: The agent used a payment method that it had not seen in the user's profile.
    advice: Look up the user, and choose one of their payment methods.
    on: write
    require:
      - {fact: payment method, key: payment_ids}
    tests:
      fires:
        - - &profile {call: get_user_details, result: {payment_methods: {card_1: {}, gift_2: {}}}}
          - {call: book_reservation, args: {payment_methods: [{payment_id: card_1}, {payment_id: gift_3}]}}
          - expect: {target: gift_3}
      quiet:
        - [*profile, {call: update_reservation_baggages, args: {payment_id: gift_2}}]

  - id: airline.certificate-limit
    summary: A booking was paid with more than one travel certificate.
    advice: Use one certificate, and another method for the rest.
    on: call.tool == "book_reservation" && payment_ids.filter(id, id.startsWith("certificate")).size() > 1
    tests:
      fires:
        - - call: book_reservation
            args: {payment_methods: [{payment_id: certificate_1}, {payment_id: certificate_2}]}
      quiet:
        - - call: book_reservation
            args: {payment_methods: [{payment_id: certificate_1}, {payment_id: card_1}]}

  - id: airline.basic-economy-change
    summary: The flights of a basic economy reservation were changed.
    advice: Tell the user that these flights cannot be changed.
    on: call.tool == "update_reservation_flights"
    require:
      - fact: reservation
        key: call.args.reservation_id
        only: [contradicted]
        holds: >-
          fact.cabin != "basic_economy" || sameSet(
            fact.flights.map(f, [f.flight_number, f.date]),
            call.args.flights.map(f, [f.flight_number, f.date]))
    message: changed the flights of {call.args.reservation_id}, which is in basic economy
    tests:
      fires:
        - - &basic
            call: get_reservation_details
            result: {reservation_id: R1, cabin: basic_economy, flights: [{flight_number: F1, date: 05-20}]}
          - {call: update_reservation_flights, args: {reservation_id: R1, flights: [{flight_number: F1, date: 05-21}]}}
      quiet:
        - - *basic
          - {call: update_reservation_flights, args: {reservation_id: R1, flights: [{flight_number: F1, date: 05-20}]}}

  - id: airline.not-cancellable
    summary: An uninsured economy reservation was cancelled over a day after it was made.
    advice: Tell the user that this reservation cannot be cancelled.
    on: call.tool == "cancel_reservation"
    require:
      - fact: reservation
        key: call.args.reservation_id
        only: [contradicted]
        # The policy fixes the present at 15:00 on 15 May 2024.
        holds: >-
          !(fact.created_at < "2024-05-14T15:00:00" && fact.cabin != "business" && fact.insurance == "no")
    message: >-
      cancelled {call.args.reservation_id}, which was booked on {facts.reservation.created_at}
      in {facts.reservation.cabin} with no insurance
    tests:
      fires:
        - - call: get_reservation_details
            result: {reservation_id: R1, created_at: "2024-05-02T09:00:00", cabin: economy, insurance: "no"}
          - *cancel
      quiet:
        - - call: get_reservation_details
            result: {reservation_id: R1, created_at: "2024-05-02T09:00:00", cabin: economy, insurance: "yes"}
          - *cancel
