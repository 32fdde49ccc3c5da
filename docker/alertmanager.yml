# Add your integrations to the two receivers. Until then, alerts show at http://localhost:9093.
route:
  receiver: ticket
  group_by: [alertname, instance, incident]
  group_wait: 15s
  # How soon a pager hears that triage has resolved an alert.
  group_interval: 1m
  repeat_interval: 4h
  routes:
    # An incident's alert fires for a day at most, and so is never repeated.
    - matchers: [alertname="LongwatchFinding"]
      repeat_interval: 2d
      routes:
        # Put routes by service, environment, host, user or project here.
        - matchers: [severity="critical"]
          receiver: page
    - matchers: [severity="critical"]
      receiver: page

# An incident that pages needs no ticket for the same service.
inhibit_rules:
  - source_matchers: [alertname="LongwatchFinding", severity="critical", incident=~".+"]
    target_matchers: [alertname="LongwatchFinding", severity!="critical"]
    equal: [incident, service]

receivers:
  - name: ticket
  - name: page
