# Add your integrations to the two receivers. Until then, alerts show at http://localhost:9093.
route:
  receiver: ticket
  group_by: [alertname, instance, rule, finding]
  # Long enough for a finding from the sink to arrive and inhibit Prometheus's alert on it.
  group_wait: 15s
  group_interval: 5m
  repeat_interval: 4h
  routes:
    - matchers: [severity="critical"]
      receiver: page

# A critical finding comes twice: from the sink with its witness, and from Prometheus as a count.
# The second pages only when the first does not arrive.
inhibit_rules:
  - source_matchers: [alertname="LongwatchFinding", severity="critical"]
    target_matchers: [alertname="LongwatchCriticalFinding"]
    equal: [rule]

receivers:
  - name: ticket
  - name: page
