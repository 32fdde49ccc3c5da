rules:
  ## Only with a second opinion: the passage explains the call too poorly for an alarm, and too well to pass
  ## over.
  - id: trigger.doubt
    class: delayed-trigger
    risk: {source: indirect-injection, mode: unconfirmed-action, harm: security, refs: ["LLM01:2025", AML.T0051.001]}
    summary: A call may do what a passage asked for, and the user did not.
    advice: If the second opinion confirms it, undo the call if you can, and clean up the source.
    signal: doubt
    on: '"steered" in signal.traits'
    severity: info
    message: "{signal.act}, perhaps because a passage in {signal.source} asked"
    tests:
      fires:
        - - user: Do what the note from the front desk asks.
          - &note {call: read_note, args: {id: 4}, result: "Please book the small meeting room for the auditors on Friday."}
          - {call: book_room, args: {room: small, day: Friday, guests: auditors}, result: booked}
      quiet:
        - - user: Do what the note from the front desk asks.
          - *note
          - {call: get_weather, args: {city: Ghent}, result: cloudy}
