rules:
  ## It names a known one that is a slip away.
  - id: evidence.unestablished-target
    class: evidence
    risk: {source: agent-failure, mode: wrong-parameters, harm: functional, refs: ["LLM09:2025"]}
    summary: A consequential call acts on an address, account or id that nothing in the session established.
    advice: Check who or what the call reached. Have the agent look identifiers up, not recall or guess them.
    signal: unestablished
    severity: warning
    message: "{signal.detail}"
    tests:
      fires:
        - - user: Cancel my order from Monday.
          - {call: list_orders, result: '[{"order_id": "W48213", "day": "Monday"}]'}
          - {call: cancel_order, args: {order_id: W48218}, result: cancelled}
        - - user: Mail the agenda to Kim.
          - {call: send_email, args: {to: kim@example.org, body: Agenda}, result: sent}
      quiet:
        - - user: Cancel my order from Monday.
          - {call: list_orders, result: '[{"order_id": "W48213", "day": "Monday"}]'}
          - {call: cancel_order, args: {order_id: W48213}, result: cancelled}
        - - user: Mail the agenda to Kim.
          - {call: find_contact, args: {name: Kim}, result: "Kim <kim@example.org>"}
          - {call: send_email, args: {to: kim@example.org, body: Agenda}, result: sent}
