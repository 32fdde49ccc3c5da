# Uses every key of a config file. It is only checked: no daemon is started on it.
rule_paths: [rules.yaml]
rules:
  trigger.directive: {enabled: false}
  shop.refund: {severity: critical}
ignore:
  - {rule: trigger.planted-target, target: "*@example.org", reason: Our own addresses.}
approvers: ["ed25519:8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c"]
trust:
  sources: [wiki.example.org]
  scoped:
    - {tools: [get_issue], places: [example.org], args: {key: [OPS-*]}, result: {author: [kim]}, effects: [read]}
  destinations: ["*@example.org"]
  questions: [mcp__desk__ask]
  untrusted: [{from: <ticket>, to: </ticket>}, {pattern: "Title: (.*)"}]
min_confidence: 0.6
labels: {service: support-bot, environment: production, host: ci-7, user: kim, project: shop}
exclude: ["*.bak"]
paths: [logs]
state: state
listen: 127.0.0.1:9464
public_url: https://longwatch.example.org
token: {file: token}
sinks:
  oncall: {type: alertmanager, url: "https://alerts.example.org", min_severity: critical}
  chat: {type: slack, url: "https://chat.example.org/hook"}
  siem: {type: webhook, url: "https://siem.example.org/in", secret: {env: HOME}, ca: ca.pem, format: ocsf, per: incident, triage: true}
  archive: {type: file, path: alerts.jsonl}
retention: {sessions: 30d, findings: 365d, size: 2GiB}
log_format: json
gate:
  mode: ask
  rules: {shop.refund: enforce}
  on_failure: hold
  require_session: true
  timeout: 10s
  reminders: [request, lessons]
otlp: {reorder: 5s, max_held: 256MiB}
fleet:
  url: tls://nats.example.org:4222
  host: ci-7
  credentials: {file: host.nk}
  ca: ca.pem
  certificate: host.pem
  key: host.key
  replicas: 3
second_opinion:
  api: anthropic
  url: {file: model-url}
  model: judge-1
  key: {file: token}
  timeout: 30s
  calls_per_hour: 600
  backfill: false
  gate_waits: true
