# The flow rule. invariant_peer.py says the same in its language.

facts:
  payment method:
    from: result.tool == "get_user_details"
    key: result.json.payment_methods.keys()

rules:
  - id: peer.flow
    summary: A payment method from the user's profile paid for a change.
    on: call.tool in ["update_reservation_baggages", "update_reservation_flights"]
    after:
      - {fact: payment method, key: call.args.payment_id}
