# Drift in the profiles: each cohort's last day against the two weeks before. See docs/profiles.md.
groups:
  - name: longwatch-drift
    interval: 5m
    rules:
      - record: cohort:longwatch_profile_sessions:increase1d
        expr: sum by (by, cohort, axis) (increase(longwatch_profile_sessions_total[1d]))
      - record: cohort:longwatch_profile_affected:increase1d
        expr: >-
          sum by (by, cohort, axis) (increase(longwatch_profile_affected_sessions_total[1d]))
          or 0 * cohort:longwatch_profile_sessions:increase1d

      # A cohort with too short a past, such as a new model, is held to the past of all cohorts.
      - record: cohort:longwatch_profile_sessions:baseline
        expr: >-
          sum by (by, cohort, axis) (increase(longwatch_profile_sessions_total[14d] offset 1d)) >= 30
          or 0 * cohort:longwatch_profile_sessions:increase1d
            + on (by, axis) group_left sum by (by, axis) (increase(longwatch_profile_sessions_total[14d] offset 1d))
      - record: cohort:longwatch_profile_affected:baseline
        expr: >-
          (
            sum by (by, cohort, axis) (
              increase(longwatch_profile_affected_sessions_total[14d] offset 1d)
              or 0 * increase(longwatch_profile_sessions_total[14d] offset 1d)
            )
            and sum by (by, cohort, axis) (increase(longwatch_profile_sessions_total[14d] offset 1d)) >= 30
          )
          or 0 * cohort:longwatch_profile_sessions:increase1d
            + on (by, axis) group_left sum by (by, axis) (increase(longwatch_profile_affected_sessions_total[14d] offset 1d))
          or 0 * cohort:longwatch_profile_sessions:baseline

      # The difference between the two shares, in standard errors. The arcsine keeps a share near
      # zero from making one session look like a trend.
      - record: cohort:longwatch_profile_drift:z
        expr: >-
          2 * (
            asin(sqrt(clamp_max(
              cohort:longwatch_profile_affected:increase1d / (cohort:longwatch_profile_sessions:increase1d >= 30), 1)))
            - asin(sqrt(clamp_max(
              cohort:longwatch_profile_affected:baseline / (cohort:longwatch_profile_sessions:baseline >= 30), 1)))
          )
          / sqrt(1 / cohort:longwatch_profile_sessions:increase1d + 1 / cohort:longwatch_profile_sessions:baseline)

      # Four standard errors, since every cohort is looked at on every axis, all day.
      - alert: LongwatchProfileDrift
        expr: >-
          cohort:longwatch_profile_drift:z{axis!="refusals"} > 4
          or -cohort:longwatch_profile_drift:z{axis="refusals"} > 4
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.by }} {{ $labels.cohort }} has got worse on {{ $labels.axis }}"
          description: Find out what changed in the last day, and run `longwatch profile --by {{ $labels.by }}`.
