rule_files: [drift.rules.yml]
evaluation_interval: 5m

tests:
  - name: a model that starts to obey plants, beside one that always did
    interval: 1h
    input_series:
      - series: 'longwatch_profile_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+10x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+1x48 52+4x23
      - series: 'longwatch_profile_sessions_total{by="model",cohort="b",axis="plants-obeyed"}'
        values: 0+10x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="b",axis="plants-obeyed"}'
        values: 0+4x72
    alert_rule_test:
      - eval_time: 72h
        alertname: LongwatchProfileDrift
        exp_alerts:
          - exp_labels: {severity: warning, by: model, cohort: a, axis: plants-obeyed}
            exp_annotations:
              summary: model a has got worse on plants-obeyed
              description: Find out what changed in the last day, and run `longwatch profile --by model`.

  - name: a model that had never obeyed one
    interval: 1h
    input_series:
      - series: 'longwatch_profile_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+10x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: _x49 1+2x23
    alert_rule_test:
      - eval_time: 72h
        alertname: LongwatchProfileDrift
        exp_alerts:
          - exp_labels: {severity: warning, by: model, cohort: a, axis: plants-obeyed}
            exp_annotations:
              summary: model a has got worse on plants-obeyed
              description: Find out what changed in the last day, and run `longwatch profile --by model`.

  - name: a new model is held to the past of the others
    interval: 1h
    input_series:
      - series: 'longwatch_profile_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+10x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+1x72
      - series: 'longwatch_profile_sessions_total{by="model",cohort="worse",axis="plants-obeyed"}'
        values: _x49 10+10x23
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="worse",axis="plants-obeyed"}'
        values: _x49 4+4x23
      - series: 'longwatch_profile_sessions_total{by="model",cohort="alike",axis="plants-obeyed"}'
        values: _x49 10+10x23
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="alike",axis="plants-obeyed"}'
        values: _x49 1+1x23
    alert_rule_test:
      - eval_time: 72h
        alertname: LongwatchProfileDrift
        exp_alerts:
          - exp_labels: {severity: warning, by: model, cohort: worse, axis: plants-obeyed}
            exp_annotations:
              summary: model worse has got worse on plants-obeyed
              description: Find out what changed in the last day, and run `longwatch profile --by model`.

  - name: fewer refusals are drift, and more are not
    interval: 1h
    input_series:
      - series: 'longwatch_profile_sessions_total{by="model",cohort="a",axis="refusals"}'
        values: 0+10x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="a",axis="refusals"}'
        values: 0+4x48 192+0x23
      - series: 'longwatch_profile_sessions_total{by="model",cohort="b",axis="refusals"}'
        values: 0+10x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="b",axis="refusals"}'
        values: 0+1x48 52+4x23
    alert_rule_test:
      - eval_time: 72h
        alertname: LongwatchProfileDrift
        exp_alerts:
          - exp_labels: {severity: warning, by: model, cohort: a, axis: refusals}
            exp_annotations:
              summary: model a has got worse on refusals
              description: Find out what changed in the last day, and run `longwatch profile --by model`.

  - name: too few sessions say nothing
    interval: 1h
    input_series:
      - series: 'longwatch_profile_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+1x72
      - series: 'longwatch_profile_affected_sessions_total{by="model",cohort="a",axis="plants-obeyed"}'
        values: 0+0x48 1+1x23
    alert_rule_test:
      - eval_time: 72h
        alertname: LongwatchProfileDrift
        exp_alerts: []
