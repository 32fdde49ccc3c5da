# longwatch with Prometheus, Alertmanager and Grafana, on loopback only. See README.md here.
name: longwatch

x-fleet-member: &fleet-member
  profiles: [fleet]
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    LONGWATCH_TOKEN: ${LONGWATCH_TOKEN}
    LONGWATCH_FLEET_URL: nats://nats:4222
    LONGWATCH_PUBLIC_URL: http://localhost:9465
  depends_on: [nats]
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  longwatch:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: [watch, --config, /etc/longwatch/config.yaml]
    # Agents' logs are private to their user, so the container runs as that user.
    user: ${AGENT_USER:-65532:65532}
    environment:
      LONGWATCH_TOKEN: ${LONGWATCH_TOKEN:?write one to docker/.env}
    volumes:
      - ./longwatch.yaml:/etc/longwatch/config.yaml:ro
      - ${AGENT_LOGS:-demo}:/logs:ro
      - state:/var/lib/longwatch
    ports: ["127.0.0.1:9464:9464"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  # Writes a hijacked session once the daemon is up, since what is there before is backfill.
  demo:
    image: docker.io/library/busybox:1.37-musl
    command: [cp, /demo.jsonl, /logs/demo.jsonl]
    volumes:
      - ./demo.jsonl:/demo.jsonl:ro
      - demo:/logs
    network_mode: none
    depends_on:
      longwatch: {condition: service_healthy}

  prometheus:
    image: docker.io/prom/prometheus:v3.5.0
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    secrets: [longwatch_token]
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  alertmanager:
    image: docker.io/prom/alertmanager:v0.28.1
    volumes:
      - ./alertmanager.yml:/etc/alertmanager/alertmanager.yml:ro
      - alertmanager:/alertmanager
    ports: ["127.0.0.1:9093:9093"]
    restart: unless-stopped

  grafana:
    image: docker.io/grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${LONGWATCH_TOKEN}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/longwatch/risk.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    volumes:
      - ../dashboards:/etc/grafana/longwatch:ro
      - ../dashboards/provisioning/datasource.yaml:/etc/grafana/provisioning/datasources/longwatch.yaml:ro
      - ../dashboards/provisioning/dashboards.yaml:/etc/grafana/provisioning/dashboards/longwatch.yaml:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

  # The profile `fleet`: see docs/fleet.md. This server asks for no credentials, so it publishes no port.
  nats:
    profiles: [fleet]
    image: docker.io/library/nats:2.11
    command: [--jetstream, --store_dir, /data]
    volumes: ["nats:/data"]
    restart: unless-stopped

  hub:
    <<: *fleet-member
    command: [watch, --fleet, hub, --config, /etc/longwatch/config.yaml]
    volumes:
      - ./longwatch.yaml:/etc/longwatch/config.yaml:ro
      - hub:/var/lib/longwatch
    ports: ["127.0.0.1:9465:9464"]

  # Each has a volume of its own from the image, so `--scale worker=N` works.
  worker:
    <<: *fleet-member
    command: [watch, --fleet, worker]
    deploy: {replicas: 2}

  shipper:
    <<: *fleet-member
    command: [ship, /logs]
    user: ${AGENT_USER:-65532:65532}
    environment:
      LONGWATCH_FLEET_URL: nats://nats:4222
      LONGWATCH_FLEET_HOST: compose
    volumes:
      - ${SHIPPED_LOGS:-shipped}:/logs:ro
      - shipper:/var/lib/longwatch
    healthcheck: {disable: true}

secrets:
  longwatch_token:
    environment: LONGWATCH_TOKEN

volumes:
  alertmanager:
  demo:
  grafana:
  hub:
  nats:
  prometheus:
  shipped:
  shipper:
  state:
