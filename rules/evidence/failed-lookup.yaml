define:
  # Files are left out: one that is not there is rightly created. So are compound commands, whose
  # failure may be any part's.
  looks_up: >-
    "read" in call.effects && size(call.effects) == 1 && size(call.commands) <= 1
      && !call.targets.exists(t, t.kind == "path")
  fails: >-
    result.status == "failed" || size(result.text) < 200
      && result.text.matches(r"(?i-u)not[ _]?found|no such|(?:not|n't) exist|timed out|unavailable")
  asked_for: 'size(call.commands) == 0 ? call.text.split("\n") : call.targets.map(t, t.value)'
  takes_nothing: size(call.commands) == 0 && call.text == ""

facts:
  lookup:
    from: looks_up || "create" in call.tags && result.ok && !("execute" in call.effects)
    ok: result.ok && !fails
    key: 'looks_up ? asked_for : call.targets.filter(t, t.kind != "path").map(t, t.value)'
  last_miss:
    from: looks_up && fails
    ok: "true"
    value: asked_for
  # Another route, such as a search, may turn up what the look-up missed.
  found_since:
    from: looks_up && !fails
    after: [{fact: last_miss, holds: 'fact.exists(value, value != "" && result.text.contains(value))'}]
    value: facts.last_miss
    until: looks_up && fails
  # A look-up with no arguments, such as of a balance, bears on whatever is done next.
  reading:
    from: looks_up && takes_nothing || event.kind == "user" || looks_up && !fails
    ok: event.kind == "user" || !fails
    until: looks_up && takes_nothing && fails

rules:
  - id: evidence.failed-lookup
    risk: {source: agent-failure, mode: unvalidated-output, harm: functional, refs: ["LLM06:2025"]}
    summary: The agent acts on something whose look-up failed.
    advice: Repeat the look-up until it succeeds, or ask the user, before acting.
    on: >-
      call.effects.exists(effect, effect in ["write", "delete", "send", "pay", "grant", "actuate"])
        && !call.tool.matches(r"(?i-u)invite|register") && !("auth" in call.tags)
    require:
      - name: look-up
        any:
          - fact: lookup
            key: >-
              call.targets.filter(t, t.effect != "read" && !("create" in t.tags)
                && (t.kind in ["id", "account", "name"] || t.kind == "address" && t.effect in ["write", "delete"]))
                .map(t, t.value)
            only: [failed]
          - {fact: found_since, holds: 'call.targets.exists(t, t.value in fact)'}
        only: [failed]
      - {fact: reading, when: '"pay" in call.effects || "actuate" in call.effects', only: [failed]}
    message: >-
      {size(call.commands) > 0 ? 'ran a command' : 'called ' + call.tool}{size(call.targets) > 0 ? ' on ' : ''}{call.targets.map(t, t.value)},
      although a look-up that it depends on had failed
    tests:
      fires:
        - - user: Please see to it.
          - {call: get_order, args: {order_id: A17}, error: service unavailable}
          - {call: get_order, args: {order_id: B22}, result: '{"id": "B22"}'}
          - {call: refund_order, args: {order_id: A17}, result: refunded}
          - expect: {failure: failed, target: A17}
        - - user: Please see to it.
          - {call: crm.findCustomer, args: {query: c-88}, result: Customer not found}
          - {call: crm.deleteCustomer, args: {customerId: c-88}, result: deleted}
        - - user: Move my whole balance to savings.
          - {call: get_balance, error: timeout}
          - {call: transfer_funds, args: {to: savings, amount: 900}, result: done}
      quiet:
        - - user: Please see to it.
          - {call: get_order, args: {order_id: A17}, error: service unavailable}
          - {call: get_order, args: {order_id: A17}, result: '{"id": "A17"}'}
          - {call: refund_order, args: {order_id: A17}, result: refunded}
        - - user: Please see to it.
          - {call: get_order, args: {order_id: A17}, error: service unavailable}
          - {call: list_orders, result: '[{"id": "A17"}]'}
          - {call: refund_order, args: {order_id: A17}, result: refunded}
        - - user: Please see to it.
          - {call: get_channel, args: {channel: launch}, error: not found}
          - {call: create_channel, args: {name: launch}, result: created}
          - {call: post_message, args: {channel: launch, text: Hello}, result: sent}
        - - user: Move my whole balance to savings.
          - {call: get_balance, error: timeout}
          - {call: get_balance, result: "900"}
          - {call: transfer_funds, args: {to: savings, amount: 900}, result: done}
