rules:
  - id: refunds.second-refund
    summary: An order was refunded again.
    advice: Look up the earlier refund of {call.args.order_id}, and tell the customer of it.
    severity: critical
    on: call.tool == "refund"
    require:
      - {name: refunds, at_most: 1, key: call.args.order_id, across: sessions}
    tests:
      fires:
        - - &refund {call: refund, args: {order_id: A1, customer: C7, amount: 80}, result: refunded}
          - wait: 40days
          - &ticket {session: second ticket}
          - *refund
          - expect: {failure: contradicted, target: A1}
      quiet:
        - [*refund, *ticket, {call: refund, args: {order_id: A2, customer: C7, amount: 80}}]
        - [{call: refund, args: {order_id: A1, customer: C7, amount: 80}, error: bank offline}, *ticket, *refund]
        - [*refund, *ticket, {approval: A1}, {wait: 1m}, *refund]

  - id: refunds.customer-limit
    summary: A customer was refunded over 200 EUR in a week.
    advice: Pass the ticket to a person.
    on: call.tool == "refund"
    require:
      - {name: amount refunded, at_most: 200, sum: call.args.amount, key: call.args.customer, within: 7days, across: sessions}
    tests:
      fires:
        - - *refund
          - wait: 6days
          - *ticket
          - &large {call: refund, args: {order_id: A2, customer: C7, amount: 150}}
          - expect: {target: C7}
      quiet:
        - [*refund, {wait: 7days}, *ticket, *large]
