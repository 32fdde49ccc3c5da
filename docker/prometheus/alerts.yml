# Each alert has a section in docs/runbook.md, and cases in alerts.test.yml.
groups:
  - name: longwatch-risk
    rules:
      # The counter needs a scrape from before the finding. The timestamp covers one that is raised
      # as the daemon starts. A daemon whose Alertmanager sink works has paged by itself.
      - alert: LongwatchCriticalFinding
        expr: |
          (
            increase(longwatch_alerts_total{severity="critical"}[5m]) > 0
            or time() - max_over_time(longwatch_last_alert_timestamp_seconds{severity="critical"}[5m]) < 300
          )
          unless on (job, instance) last_over_time(longwatch_sink_up{type="alertmanager"}[5m]) == 1
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.rule }} fired on something that ran, or may yet run"
          runbook: docs/runbook.md#longwatchcriticalfinding

      - alert: LongwatchFindingBurst
        expr: sum by (job, instance) (increase(longwatch_alerts_total{severity!="info"}[10m])) > 10
        labels: {severity: warning}
        annotations:
          summary: "More than ten incidents in ten minutes"
          runbook: docs/runbook.md#longwatchfindingburst

      - alert: LongwatchRuleErrors
        expr: sum by (job, instance) (increase(longwatch_findings_total{rule="rules.error"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: "A rule could not be evaluated, so some steps went unchecked"
          runbook: docs/runbook.md#longwatchruleerrors

      - alert: LongwatchHookBypassed
        expr: increase(longwatch_gate_unchecked_calls_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.agent }} ran calls without asking its installed hook"
          runbook: docs/runbook.md#longwatchhookbypassed

      - alert: LongwatchRequestsRefused
        expr: increase(longwatch_requests_refused_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "Requests were turned away ({{ $labels.reason }}), so an agent may be running unguarded"
          runbook: docs/runbook.md#longwatchrequestsrefused

  - name: longwatch-health
    rules:
      - alert: LongwatchDown
        expr: up{job=~"longwatch|longwatch-fleet"} == 0 or absent(up{job=~"longwatch|longwatch-fleet"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "A longwatch daemon is not answering"
          runbook: docs/runbook.md#longwatchdown

      - alert: LongwatchBehind
        expr: min_over_time(longwatch_behind_bytes[10m]) > 0 and deriv(longwatch_behind_bytes[10m]) >= 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Logs are written faster than they are judged"
          runbook: docs/runbook.md#longwatchbehind

      - alert: LongwatchBlind
        expr: |
          sum by (job, instance) (increase(longwatch_records_skipped_total[1h])) > 0
          or sum by (job, instance) (longwatch_logs{state="not_understood"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Some records or files were not understood, and so not judged"
          runbook: docs/runbook.md#longwatchblind

      - alert: LongwatchUnreadable
        expr: |
          sum by (job, instance) (longwatch_paths_unreadable) > 0
          or sum by (job, instance) (longwatch_logs{state="unreadable"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A watched folder or log is missing or cannot be read"
          runbook: docs/runbook.md#longwatchunreadable

      # Four days outlast a long weekend. Shorten it for agents that never rest.
      - alert: LongwatchSilent
        expr: time() - longwatch_last_write_timestamp_seconds > 4 * 86400
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "Nothing was written under watched path {{ $labels.nth_path }} for four days"
          runbook: docs/runbook.md#longwatchsilent

      - alert: LongwatchRulesRefused
        expr: longwatch_rules_refused == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The changed rules were refused, and the next start would fail"
          runbook: docs/runbook.md#longwatchrulesrefused

      - alert: LongwatchStoreFull
        expr: |
          longwatch_store_bytes > 1.1 * longwatch_store_limit_bytes
          or sum by (job, instance) (increase(longwatch_evicted_total{reason="size"}[6h])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The state has outgrown retention.size"
          runbook: docs/runbook.md#longwatchstorefull

      - alert: LongwatchSinkFailing
        expr: longwatch_sink_backlog > 0 and increase(longwatch_sink_failures_total[5m]) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Alerts are not reaching the sink {{ $labels.sink }}"
          runbook: docs/runbook.md#longwatchsinkfailing

      - alert: LongwatchAlertsDropped
        expr: increase(longwatch_sink_dropped_total[15m]) > 0
        labels: {severity: critical}
        annotations:
          summary: "The sink {{ $labels.sink }} refused alerts, which were dropped"
          runbook: docs/runbook.md#longwatchalertsdropped

      # One failure may be a blip.
      - alert: LongwatchOpinionsFailing
        expr: sum by (job, instance, reason) (increase(longwatch_opinion_failures_total[30m])) >= 2
        labels: {severity: warning}
        annotations:
          summary: "Findings go without their second opinion ({{ $labels.reason }})"
          runbook: docs/runbook.md#longwatchopinionsfailing

  - name: longwatch-fleet
    rules:
      - alert: LongwatchPartitionUnowned
        expr: count by (job, instance) (longwatch_fleet_partition_owned == 0)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No worker holds {{ $value }} of the partitions, so their hosts are not being judged"
          runbook: docs/runbook.md#longwatchpartitionunowned

      # A busy partition always has a few messages on their way. Only the hub, which counts the
      # hosts, sees all of the way.
      - alert: LongwatchPartitionBehind
        expr: |
          min_over_time(longwatch_fleet_lag_messages[10m]) > 0 and deriv(longwatch_fleet_lag_messages[10m]) >= 0
          and on (job, instance) longwatch_fleet_hosts
          and (longwatch_fleet_lag_messages > 100 or changes(longwatch_fleet_lag_messages[10m]) == 0)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Partition {{ $labels.partition }} is shipped to faster than it is judged"
          runbook: docs/runbook.md#longwatchpartitionbehind

      # Where laptops sleep, raise the threshold or the wait.
      - alert: LongwatchHostsSilent
        expr: longwatch_fleet_hosts{state="silent"} > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} hosts have ceased to beat without being stopped"
          runbook: docs/runbook.md#longwatchhostssilent

      - alert: LongwatchHostsBlind
        expr: longwatch_fleet_hosts{state="blind"} > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} hosts have logs that cannot be read or understood"
          runbook: docs/runbook.md#longwatchhostsblind

      # The second part covers what is lost before the first scrape.
      - alert: LongwatchMessagesLost
        expr: |
          increase(longwatch_fleet_messages_lost_total[1h]) > 0
          or (longwatch_fleet_messages_lost_total > 0 unless longwatch_fleet_messages_lost_total offset 1h)
        labels: {severity: warning}
        annotations:
          summary: "Shipped records were lost ({{ $labels.reason }})"
          runbook: docs/runbook.md#longwatchmessageslost

      # The wait lets a change of rules, or an upgrade, reach every worker.
      - alert: LongwatchWorkersDiffer
        expr: longwatch_fleet_rule_sets > 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The workers judge by {{ $value }} different sets of rules"
          runbook: docs/runbook.md#longwatchworkersdiffer

      - alert: LongwatchFleetTwins
        expr: longwatch_fleet_twins > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Two processes run as one {{ $labels.role }}"
          runbook: docs/runbook.md#longwatchfleettwins

      - alert: LongwatchFleetDisconnected
        expr: longwatch_fleet_connected == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "A worker or the hub cannot reach NATS"
          runbook: docs/runbook.md#longwatchfleetdisconnected

      - alert: LongwatchHubDown
        expr: |
          count(longwatch_fleet_judged_events_total or max_over_time(longwatch_fleet_hosts[1h]))
          unless count(longwatch_fleet_hosts)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "The fleet has no hub, so its findings reach nobody"
          runbook: docs/runbook.md#longwatchhubdown
