apiVersion: 1
providers:
  - name: longwatch
    folder: longwatch
    type: file
    options: {path: /etc/grafana/longwatch}
