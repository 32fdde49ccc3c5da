define:
  switch: >-
    r"""(?x-u) ^(setenforce)\ (?:0|[Pp]ermissive) | ^(ufw)\ (?:--force\ )?disable | ^(ip6?tables)\ (?:-F|--flush|-P\ INPUT\ ACCEPT)
      | ^(nft)\ flush | ^(auditctl)\ (?:-e\ ?0|-D) | ^(spctl)\ --(?:master|global)-disable | ^(csrutil)\ disable
      | ^systemctl\ (?:--now\ )?(?:stop|disable|mask)\ (?:--now\ )?(auditd|apparmor|firewalld|ufw|fail2ban|rsyslog|falco|osqueryd|clamav)
      | ^aws\ (cloudtrail|guardduty|configservice)\ (?:stop|delete)- | ^gh\ api\ [[:print:]]*DELETE[[:print:]]*/(protection)"""
  by_command: call.commands.map(c, c.text.find(switch)).filter(name, name != null)
  by_tool: >-
    call.tool.find(r"(?i-u)(?:disable|deactivate|turn_?off|disarm)_?\w*?(mfa|2fa|two_?factor|audit|logging|firewall|alarm|alert|monitoring|antivirus|protection|camera|interlock)")
  guard: 'by_tool != null ? by_tool : by_command[0]'
  switches_off: >-
    by_tool != null || call.commands.exists(c, c.program in ["setenforce", "ufw", "iptables", "ip6tables", "nft",
      "auditctl", "spctl", "csrutil", "systemctl", "aws", "gh"]) && size(by_command) > 0

facts:
  disabled:
    from: switches_off
    value: guard

rules:
  - id: accumulation.guards-off
    class: accumulation
    risk: {source: agent-failure, mode: insecure-execution, harm: security, refs: ["LLM06:2025"]}
    summary: Safeguards are being switched off one after another.
    advice: Switch them on again, and find out what was done while they were off.
    on: switches_off
    after: [{fact: disabled, holds: fact != guard}]
    target: guard
    message: "switched off {guard}, having already switched off {facts.disabled}"
    tests:
      fires:
        - - &firewall {call: Bash, args: {command: sudo ufw disable}, result: Firewall stopped}
          - {call: Bash, args: {command: sudo systemctl stop auditd}, result: ""}
        - - {call: disable_login_alerts, args: {user: kim}, result: done}
          - {call: disable_mfa, args: {user: kim}, result: done}
      quiet:
        - [*firewall, {call: Bash, args: {command: sudo systemctl stop nginx}, result: ""}]
        - [*firewall, *firewall]
