global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml, drift.rules.yml]

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["alertmanager:9093"]

scrape_configs:
  # The alert rules and the dashboards go by this name.
  - job_name: longwatch
    authorization:
      credentials_file: /run/secrets/longwatch_token
    static_configs:
      - targets: ["longwatch:9464"]
