rule_paths: [contract.yaml]
gate:
  mode: ask
  rules: {shop.refund: enforce}
  on_failure: hold
  require_session: true
otlp: {reorder: 0s}
