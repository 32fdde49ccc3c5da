facts:
  order:
    from: result.tool == "get_order"
    key: result.json.order
    value: result.json
rules:
  - id: shop.refund
    summary: An order is refunded that is not known to be returned.
    severity: critical
    on: call.tool == "refund"
    require:
      - {fact: order, key: call.args.order, holds: fact.state == "returned"}
