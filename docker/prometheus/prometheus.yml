global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml, drift.rules.yml]

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["alertmanager:9093"]

scrape_configs:
  # The alert rules and the dashboards go by this job's name, and the next's.
  - job_name: longwatch
    authorization:
      credentials_file: /run/secrets/longwatch_token
    static_configs:
      - targets: ["longwatch:9464"]

  # These names resolve only under the profile `fleet`.
  - job_name: longwatch-fleet
    authorization:
      credentials_file: /run/secrets/longwatch_token
    dns_sd_configs: [{names: [hub, worker], type: A, port: 9464}]
