paths: [/logs]
public_url: http://localhost:9464

sinks:
  alertmanager: {type: alertmanager, url: "http://alertmanager:9093"}
