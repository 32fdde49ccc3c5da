# The prerequisite rule. invariant_peer.py and dogwood/ say the same in their languages.

facts:
  reservation:
    from: result.tool == "get_reservation_details"
    ok: has(result.json.reservation_id)
    key: result.json.reservation_id

rules:
  - id: peer.unread
    summary: A reservation was changed that had not been looked up.
    on: >-
      call.tool in ["cancel_reservation", "update_reservation_baggages",
                    "update_reservation_flights", "update_reservation_passengers"]
    require:
      - {fact: reservation, key: call.args.reservation_id}
