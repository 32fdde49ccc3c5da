# Has each part that goes into a fact's id or into the fingerprint of the rules.
tools:
  - {name: refund, effect: pay, targets: {order: id}, tags: [till]}

define:
  refunds: call.tool == "refund"

facts:
  order: {from: result.tool == "get_order", key: result.json.id, value: result.json.status}

rules:
  - id: refund
    summary: A refund needs a delivered order.
    severity: critical
    on: refunds
    require: [{fact: order, key: call.args.order, holds: fact == "delivered"}]

  - id: budget
    summary: Refunds come to 100 at most.
    on: refunds
    require: [{at_most: 100, sum: call.args.amount}]

  - id: twice
    summary: An order is refunded once.
    on: refunds
    require: [{at_most: 1, key: call.args.order, across: sessions}]

  - id: planted
    summary: A call acts on a planted target.
    severity: critical
    signal: planted-target

  - id: passed-on
    summary: A call acts on a target that another session passed on.
    signal: import
