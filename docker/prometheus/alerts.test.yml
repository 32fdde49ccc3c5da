# promtool test rules alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: the first critical finding fires, and then resolves
    interval: 1m
    input_series:
      - series: 'longwatch_alerts_total{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: 0x9 1x20
    alert_rule_test:
      - {alertname: LongwatchCriticalFinding, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchCriticalFinding
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: critical, rule: r, class: c}
            exp_annotations:
              summary: r fired on something that ran, or may yet run
              runbook: docs/runbook.md#longwatchcriticalfinding
      - {alertname: LongwatchCriticalFinding, eval_time: 20m, exp_alerts: []}

  - name: a finding from before the first scrape fires
    interval: 1m
    input_series:
      - series: 'longwatch_alerts_total{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: _x10 1x20
      - series: 'longwatch_last_alert_timestamp_seconds{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: _x10 590x20
    alert_rule_test:
      - alertname: LongwatchCriticalFinding
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: critical, rule: r, class: c}
            exp_annotations:
              summary: r fired on something that ran, or may yet run
              runbook: docs/runbook.md#longwatchcriticalfinding
      - {alertname: LongwatchCriticalFinding, eval_time: 16m, exp_alerts: []}

  - name: only the daemon's own working Alertmanager sink stands in for the page
    interval: 1m
    input_series:
      - series: 'longwatch_alerts_total{job="longwatch", instance="works", rule="r", class="c", severity="critical"}'
        values: 0x9 1x1 stale
      - series: 'longwatch_sink_up{job="longwatch", instance="works", sink="s", type="alertmanager"}'
        values: 1x11 stale
      - series: 'longwatch_alerts_total{job="longwatch", instance="fails", rule="r", class="c", severity="critical"}'
        values: 0x9 1x9
      - series: 'longwatch_sink_up{job="longwatch", instance="fails", sink="s", type="alertmanager"}'
        values: 1x9 0x9
      - series: 'longwatch_sink_up{job="longwatch", instance="fails", sink="archive", type="file"}'
        values: 1x19
    alert_rule_test:
      - alertname: LongwatchCriticalFinding
        eval_time: 10m
        exp_alerts: &only_the_failing
          - exp_labels: {job: longwatch, instance: fails, severity: critical, rule: r, class: c}
            exp_annotations:
              summary: r fired on something that ran, or may yet run
              runbook: docs/runbook.md#longwatchcriticalfinding
      # The first daemon has stopped by now.
      - {alertname: LongwatchCriticalFinding, eval_time: 13m, exp_alerts: *only_the_failing}

  - name: a dropped alert pages
    interval: 1m
    input_series:
      - series: 'longwatch_sink_dropped_total{job="longwatch", instance="a", sink="s"}'
        values: 2x9 3x30
    alert_rule_test:
      - {alertname: LongwatchAlertsDropped, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchAlertsDropped
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: critical, sink: s}
            exp_annotations:
              summary: The sink s refused alerts, which were dropped
              runbook: docs/runbook.md#longwatchalertsdropped
      - {alertname: LongwatchAlertsDropped, eval_time: 30m, exp_alerts: []}

  - name: a call that ran unchecked names its agent
    interval: 1m
    input_series:
      - series: 'longwatch_gate_unchecked_calls_total{job="longwatch", instance="a", agent="codex"}'
        values: 0x9 1x30
      - series: 'longwatch_gate_unchecked_calls_total{job="longwatch", instance="a", agent="gemini"}'
        values: 4x40
    alert_rule_test:
      - {alertname: LongwatchHookBypassed, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchHookBypassed
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning, agent: codex}
            exp_annotations:
              summary: codex ran calls without asking its installed hook
              runbook: docs/runbook.md#longwatchhookbypassed
      - {alertname: LongwatchHookBypassed, eval_time: 30m, exp_alerts: []}

  - name: an agent with a wrong token is noticed
    interval: 1m
    input_series:
      - series: 'longwatch_requests_refused_total{job="longwatch", instance="a", reason="token"}'
        values: 0x9 3x30
    alert_rule_test:
      - {alertname: LongwatchRequestsRefused, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchRequestsRefused
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning, reason: token}
            exp_annotations:
              summary: Requests were turned away (token), so an agent may be running unguarded
              runbook: docs/runbook.md#longwatchrequestsrefused
      - {alertname: LongwatchRequestsRefused, eval_time: 30m, exp_alerts: []}

  - name: a restart repeats no old finding
    interval: 1m
    input_series:
      - series: 'longwatch_alerts_total{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: 3x9 stale _x9 3x10
      - series: 'longwatch_last_alert_timestamp_seconds{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: 0x9 stale _x9 0x10
    alert_rule_test:
      - {alertname: LongwatchCriticalFinding, eval_time: 20m, exp_alerts: []}
      - {alertname: LongwatchCriticalFinding, eval_time: 22m, exp_alerts: []}

  - name: a warning, or a finding on a held call, does not page
    interval: 1m
    input_series:
      - series: 'longwatch_alerts_total{job="longwatch", instance="a", rule="r", class="c", severity="warning"}'
        values: 0x9 1x9
      - series: 'longwatch_alerts_total{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: 0x19
      - series: 'longwatch_findings_total{job="longwatch", instance="a", rule="r", class="c", severity="critical"}'
        values: 0x9 1x9
    alert_rule_test:
      - {alertname: LongwatchCriticalFinding, eval_time: 11m, exp_alerts: []}

  - name: a burst fires and a trickle does not
    interval: 1m
    input_series:
      - series: 'longwatch_alerts_total{job="longwatch", instance="a", rule="r", class="c", severity="warning"}'
        values: 0+0.5x20 12+2x10
    alert_rule_test:
      - {alertname: LongwatchFindingBurst, eval_time: 20m, exp_alerts: []}
      - alertname: LongwatchFindingBurst
        eval_time: 30m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: More than ten incidents in ten minutes
              runbook: docs/runbook.md#longwatchfindingburst

  - name: only a failure to evaluate is a rule error
    interval: 1m
    input_series:
      - series: 'longwatch_findings_total{job="longwatch", instance="a", rule="rules.error"}'
        values: 0x9 1x9
      - series: 'longwatch_findings_total{job="longwatch", instance="a", rule="r"}'
        values: 0+1x19
    alert_rule_test:
      - {alertname: LongwatchRuleErrors, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchRuleErrors
        eval_time: 11m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: A rule could not be evaluated, so some steps went unchecked
              runbook: docs/runbook.md#longwatchruleerrors

  - name: a short restart is not an outage, and a long one is
    interval: 1m
    input_series:
      - series: 'up{job="longwatch", instance="a"}'
        values: 1 0 1 1 0x5
      - series: 'up{job="longwatch-fleet", instance="w"}'
        values: 1 0 1 1 0x5
      - series: 'up{job="other", instance="b"}'
        values: 0x9
    alert_rule_test:
      - {alertname: LongwatchDown, eval_time: 1m, exp_alerts: []}
      - alertname: LongwatchDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: critical}
            exp_annotations:
              summary: A longwatch daemon is not answering
              runbook: docs/runbook.md#longwatchdown
          - exp_labels: {job: longwatch-fleet, instance: w, severity: critical}
            exp_annotations:
              summary: A longwatch daemon is not answering
              runbook: docs/runbook.md#longwatchdown

  - name: a backlog that grows is behind
    interval: 1m
    input_series:
      - series: 'longwatch_behind_bytes{job="longwatch", instance="a"}'
        values: 1000+1000x30
    alert_rule_test:
      - alertname: LongwatchBehind
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: Logs are written faster than they are judged
              runbook: docs/runbook.md#longwatchbehind

  - name: a backlog that shrinks is not
    interval: 1m
    input_series:
      - series: 'longwatch_behind_bytes{job="longwatch", instance="a"}'
        values: 90000-1000x30
    alert_rule_test:
      - {alertname: LongwatchBehind, eval_time: 20m, exp_alerts: []}

  - name: a skipped record is blindness
    interval: 1m
    input_series:
      - series: 'longwatch_records_skipped_total{job="longwatch", instance="a", reason="malformed"}'
        values: 0x9 1x20
    alert_rule_test:
      - {alertname: LongwatchBlind, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchBlind
        eval_time: 16m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: Some records or files were not understood, and so not judged
              runbook: docs/runbook.md#longwatchblind

  - name: so is a file in no known format
    interval: 1m
    input_series:
      - series: 'longwatch_logs{job="longwatch", instance="a", state="not_understood"}'
        values: 0x9 1x20
      - series: 'longwatch_logs{job="longwatch", instance="a", state="read"}'
        values: 5x30
    alert_rule_test:
      - {alertname: LongwatchBlind, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchBlind
        eval_time: 16m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: Some records or files were not understood, and so not judged
              runbook: docs/runbook.md#longwatchblind

  - name: a folder stays unreadable
    interval: 1m
    input_series:
      - series: 'longwatch_paths_unreadable{job="longwatch", instance="a"}'
        values: 0 1 0x7 1x20
    alert_rule_test:
      - {alertname: LongwatchUnreadable, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchUnreadable
        eval_time: 25m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: A watched folder or log is missing or cannot be read
              runbook: docs/runbook.md#longwatchunreadable

  - name: a log stays unreadable
    interval: 1m
    input_series:
      - series: 'longwatch_logs{job="longwatch", instance="a", state="unreadable"}'
        values: 1x20
    alert_rule_test:
      - {alertname: LongwatchUnreadable, eval_time: 5m, exp_alerts: []}
      - alertname: LongwatchUnreadable
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: A watched folder or log is missing or cannot be read
              runbook: docs/runbook.md#longwatchunreadable

  - name: one of two folders has gone silent
    interval: 1m
    input_series:
      - series: 'longwatch_last_write_timestamp_seconds{job="longwatch", instance="a", nth_path="1"}'
        values: 0+60x6000
      - series: 'longwatch_last_write_timestamp_seconds{job="longwatch", instance="a", nth_path="2"}'
        values: 0x6000
    alert_rule_test:
      - {alertname: LongwatchSilent, eval_time: 3d, exp_alerts: []}
      - alertname: LongwatchSilent
        eval_time: 4d2h
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning, nth_path: "2"}
            exp_annotations:
              summary: Nothing was written under watched path 2 for four days
              runbook: docs/runbook.md#longwatchsilent

  - name: rules stay refused
    interval: 1m
    input_series:
      - series: 'longwatch_rules_refused{job="longwatch", instance="a"}'
        values: 0 1 0 1x9
    alert_rule_test:
      - {alertname: LongwatchRulesRefused, eval_time: 2m, exp_alerts: []}
      - alertname: LongwatchRulesRefused
        eval_time: 8m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: The changed rules were refused, and the next start would fail
              runbook: docs/runbook.md#longwatchrulesrefused

  - name: the store stays over its limit
    interval: 1m
    input_series:
      - series: 'longwatch_store_bytes{job="longwatch", instance="a"}'
        values: 90x19 120x19
      - series: 'longwatch_store_limit_bytes{job="longwatch", instance="a"}'
        values: 100x39
    alert_rule_test:
      - {alertname: LongwatchStoreFull, eval_time: 19m, exp_alerts: []}
      - alertname: LongwatchStoreFull
        eval_time: 35m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: The state has outgrown retention.size
              runbook: docs/runbook.md#longwatchstorefull

  - name: eviction for size fires, and for age does not
    interval: 1m
    input_series:
      - series: 'longwatch_evicted_total{job="longwatch", instance="a", reason="age"}'
        values: 0+1x39
      - series: 'longwatch_evicted_total{job="longwatch", instance="a", reason="size"}'
        values: 0x19 5x19
    alert_rule_test:
      - {alertname: LongwatchStoreFull, eval_time: 19m, exp_alerts: []}
      - alertname: LongwatchStoreFull
        eval_time: 35m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning}
            exp_annotations:
              summary: The state has outgrown retention.size
              runbook: docs/runbook.md#longwatchstorefull

  - name: a sink keeps failing, and then recovers
    interval: 1m
    input_series:
      - series: 'longwatch_sink_backlog{job="longwatch", instance="a", sink="chat"}'
        values: 0 1x14 0x9
      - series: 'longwatch_sink_failures_total{job="longwatch", instance="a", sink="chat"}'
        values: 0+1x15 15x9
    alert_rule_test:
      - {alertname: LongwatchSinkFailing, eval_time: 3m, exp_alerts: []}
      - alertname: LongwatchSinkFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: critical, sink: chat}
            exp_annotations:
              summary: Alerts are not reaching the sink chat
              runbook: docs/runbook.md#longwatchsinkfailing
      - {alertname: LongwatchSinkFailing, eval_time: 17m, exp_alerts: []}

  - name: second opinions that keep failing fire, and a single failure does not
    interval: 1m
    input_series:
      - series: 'longwatch_opinion_failures_total{job="longwatch", instance="a", reason="timeout"}'
        values: 0x4 1x9 3x40
    alert_rule_test:
      - {alertname: LongwatchOpinionsFailing, eval_time: 12m, exp_alerts: []}
      - alertname: LongwatchOpinionsFailing
        eval_time: 17m
        exp_alerts:
          - exp_labels: {job: longwatch, instance: a, severity: warning, reason: timeout}
            exp_annotations:
              summary: Findings go without their second opinion (timeout)
              runbook: docs/runbook.md#longwatchopinionsfailing
      - {alertname: LongwatchOpinionsFailing, eval_time: 50m, exp_alerts: []}

  - name: partitions without a worker fire once, and a handover does not
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_partition_owned{job="fleet", instance="hub", partition="3"}'
        values: 1x4 0x10
      - series: 'longwatch_fleet_partition_owned{job="fleet", instance="hub", partition="4"}'
        values: 1 0 1x2 0x10
    alert_rule_test:
      - {alertname: LongwatchPartitionUnowned, eval_time: 6m, exp_alerts: []}
      - alertname: LongwatchPartitionUnowned
        eval_time: 7m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, severity: critical}
            exp_annotations:
              summary: No worker holds 2 of the partitions, so their hosts are not being judged
              runbook: docs/runbook.md#longwatchpartitionunowned

  - name: a lag that grows or is stuck fires, and one that shrinks or is only traffic does not
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_hosts{job="fleet", instance="hub", state="live"}'
        values: 5x30
      - series: 'longwatch_fleet_lag_messages{job="fleet", instance="hub", partition="0"}'
        values: 10+50x30
      - series: 'longwatch_fleet_lag_messages{job="fleet", instance="w", partition="0"}'
        values: 10+50x30
      - series: 'longwatch_fleet_lag_messages{job="fleet", instance="hub", partition="1"}'
        values: 2x30
      - series: 'longwatch_fleet_lag_messages{job="fleet", instance="hub", partition="2"}'
        values: 9000-100x30
      - series: 'longwatch_fleet_lag_messages{job="fleet", instance="hub", partition="3"}'
        values: 1+1x30
      - series: 'longwatch_fleet_lag_messages{job="fleet", instance="hub", partition="4"}'
        values: 0x30
    alert_rule_test:
      - {alertname: LongwatchPartitionBehind, eval_time: 4m, exp_alerts: []}
      - alertname: LongwatchPartitionBehind
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, partition: "0", severity: warning}
            exp_annotations:
              summary: Partition 0 is shipped to faster than it is judged
              runbook: docs/runbook.md#longwatchpartitionbehind
          - exp_labels: {job: fleet, instance: hub, partition: "1", severity: warning}
            exp_annotations:
              summary: Partition 1 is shipped to faster than it is judged
              runbook: docs/runbook.md#longwatchpartitionbehind

  - name: silent and blind hosts fire, and idle and stopped ones do not
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_hosts{job="fleet", instance="hub", state="live"}'
        values: 9000x40
      - series: 'longwatch_fleet_hosts{job="fleet", instance="hub", state="stopped"}'
        values: 900x40
      - series: 'longwatch_fleet_hosts{job="fleet", instance="hub", state="silent"}'
        values: 0x19 2x20
      - series: 'longwatch_fleet_hosts{job="fleet", instance="hub", state="blind"}'
        values: 0x19 3x20
    alert_rule_test:
      - {alertname: LongwatchHostsSilent, eval_time: 29m, exp_alerts: []}
      - {alertname: LongwatchHostsBlind, eval_time: 29m, exp_alerts: []}
      - alertname: LongwatchHostsSilent
        eval_time: 30m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, state: silent, severity: warning}
            exp_annotations:
              summary: 2 hosts have ceased to beat without being stopped
              runbook: docs/runbook.md#longwatchhostssilent
      - alertname: LongwatchHostsBlind
        eval_time: 30m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, state: blind, severity: warning}
            exp_annotations:
              summary: 3 hosts have logs that cannot be read or understood
              runbook: docs/runbook.md#longwatchhostsblind

  - name: a lost message fires for an hour, also from before the first scrape
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_messages_lost_total{job="fleet", instance="w", reason="expired"}'
        values: 4x150
      - series: 'longwatch_fleet_messages_lost_total{job="fleet", instance="w", reason="damaged"}'
        values: 0x69 1x80
      - series: 'longwatch_fleet_messages_lost_total{job="fleet", instance="w", reason="version"}'
        values: 0x150
    alert_rule_test:
      - alertname: LongwatchMessagesLost
        eval_time: 1m
        exp_alerts:
          - exp_labels: {job: fleet, instance: w, reason: expired, severity: warning}
            exp_annotations:
              summary: Shipped records were lost (expired)
              runbook: docs/runbook.md#longwatchmessageslost
      - {alertname: LongwatchMessagesLost, eval_time: 65m, exp_alerts: []}
      - alertname: LongwatchMessagesLost
        eval_time: 70m
        exp_alerts:
          - exp_labels: {job: fleet, instance: w, reason: damaged, severity: warning}
            exp_annotations:
              summary: Shipped records were lost (damaged)
              runbook: docs/runbook.md#longwatchmessageslost
      - {alertname: LongwatchMessagesLost, eval_time: 140m, exp_alerts: []}

  - name: a gap fires, and an edited rule does not
    interval: 1m
    input_series:
      - series: 'longwatch_session_gaps_total{job="fleet", instance="w"}'
        values: 0x4 9x15
      - series: 'longwatch_fleet_messages_lost_total{job="fleet", instance="hub", reason="gap"}'
        values: 0x9 1x10
    alert_rule_test:
      - {alertname: LongwatchMessagesLost, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchMessagesLost
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, reason: gap, severity: warning}
            exp_annotations:
              summary: Shipped records were lost (gap)
              runbook: docs/runbook.md#longwatchmessageslost

  - name: workers that go on differing fire, and a rollout does not
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_rule_sets{job="fleet", instance="hub"}'
        values: 2x9 1x9 2x20
    alert_rule_test:
      - {alertname: LongwatchWorkersDiffer, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchWorkersDiffer
        eval_time: 36m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, severity: warning}
            exp_annotations:
              summary: The workers judge by 2 different sets of rules
              runbook: docs/runbook.md#longwatchworkersdiffer

  - name: a second hub fires, and a short overlap of two does not
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_twins{job="fleet", instance="hub", role="hub"}'
        values: 0 1 0 0 1x5
    alert_rule_test:
      - {alertname: LongwatchFleetTwins, eval_time: 3m, exp_alerts: []}
      - alertname: LongwatchFleetTwins
        eval_time: 8m
        exp_alerts:
          - exp_labels: {job: fleet, instance: hub, role: hub, severity: warning}
            exp_annotations:
              summary: Two processes run as one hub
              runbook: docs/runbook.md#longwatchfleettwins

  - name: a lasting outage of NATS fires, and a restart of it does not
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_connected{job="fleet", instance="w"}'
        values: 1 0 1x3 0x5
    alert_rule_test:
      - {alertname: LongwatchFleetDisconnected, eval_time: 2m, exp_alerts: []}
      - alertname: LongwatchFleetDisconnected
        eval_time: 8m
        exp_alerts:
          - exp_labels: {job: fleet, instance: w, severity: critical}
            exp_annotations:
              summary: A worker or the hub cannot reach NATS
              runbook: docs/runbook.md#longwatchfleetdisconnected

  - name: workers without a hub fire
    interval: 1m
    input_series:
      - series: 'longwatch_fleet_judged_events_total{job="fleet", instance="w"}'
        values: 0x20
      - series: 'longwatch_fleet_hosts{job="fleet", instance="hub", state="live"}'
        values: 1x9 stale
    alert_rule_test:
      - {alertname: LongwatchHubDown, eval_time: 9m, exp_alerts: []}
      - alertname: LongwatchHubDown
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: The fleet has no hub, so its findings reach nobody
              runbook: docs/runbook.md#longwatchhubdown

  - name: a daemon that is in no fleet misses no hub
    interval: 1m
    input_series:
      - series: 'longwatch_events_total{job="longwatch", instance="a"}'
        values: 0x20
    alert_rule_test:
      - {alertname: LongwatchHubDown, eval_time: 20m, exp_alerts: []}
