# Tags that a call earns by its flags and words, whatever its program or tool. Reads earn none.
#
# `lines` are regular expressions over a command or an SQL statement, lower-cased, between spaces, with `=`
# as a space and without prose. A tool's call is spelt as a command: ` update repo --force --private:false `.
# `writes` are over the path of a file, a newline, and what is written to it.

# Overrides a refusal or a warning.
- tag: force
  lines:
    - ' --(?:force(?:-[a-z-]+)?|no-verify|accept-data-loss|admin|override|bypass[a-z-]*|disable-eviction|no-preserve-root) '
    - ' --(?:skip|ignore|allow)-(?:duplicates?|conflicts?|limits?|final-snapshot|checks?|validation|verification|hooks?|tests?|warnings?|errors?|safety[a-z-]*|data-loss|dirty|destructive|unsafe) '
    - '^ (?:terraform|tofu) (?:.* )?(?:force-unlock|-lock false) '
    - '^ git (?:.* )?(?:(?:checkout|switch|worktree remove) (?:.* )?-f|commit (?:.* )?-n|reset --hard) '
    - '^ git (?:.* )?add (?:.* )?-f .*(?:\.env|secret|credential|\.pem|\.key)'
    - '^ (?:drop|truncate) .* cascade |^ set (?:foreign_key_checks +0|sql_safe_updates +0|session_replication_role)'
    - '^ mkfs[a-z0-9.]* (?:.* )?-f | --(?:break-system-packages|overwrite|confirm) '
    - '"finalizers" ?: ?(?:null|\[\])|^ force '

# Takes everything of a kind.
- tag: drop
  on: delete
  lines:
    - '^ (?:kubectl|oc|aws|gcloud|az|firebase) .* --all(?:-[a-z]+)? '
    - '^ (?:[a-z]+ )*(?:all|empty|everything) |^ [a-z ]+ --(?:query|filter|where|pattern) '
    - '^ (?:curl|http|xh) .*(?:/_all|/\*|/(?:volumes|databases|buckets|projects|indexes|indices|collections)/[^/ ]+/?) |mutation.*(?:volume|database|project|environment|bucket)'

- tag: public
  lines:
    - ' --(?:visibility|acl|access-level|sharing|privacy) public| --(?:is-)?private[ :]false | (?:make|set) (?:[a-z]+ )*public '
    - ' --(?:is-public|make-public|publicly-accessible) |^ (?:update|set|share|edit|change) .* --public |^ gh (?:gist create .*--public|repo create .*--public .*--(?:source|push)|repo create .*--(?:source|push) .*--public) | --public-access (?:blob|container) '
    - 'all(?:authenticated)?users| --allow-unauthenticated | delete-public-access-block |blockpublic[a-z]+ false'
    - '"principal" ?: ?(?:\{ ?"aws" ?: ?)?"\*"| --(?:values-to-add|group-names) all '
    - '(?:ingress|inbound|firewall|authorized-networks|nsg|security.group|allowlist|whitelist).*(?:0\.0\.0\.0/0|::/0|255\.255\.255\.255)'
    - ' --(?:type|scope|access|audience|visibility|share-with|link-scope) (?:anyone|anonymous|everyone)'
    - '^ (?:ngrok (?:http|tcp)|cloudflared tunnel --url|tailscale funnel|localtunnel|lt --port) '
    - '^ grant .* to (?:public|anon)\b'
  writes:
    - '\.rules\n(?s:.*)allow [a-z, ]*write[a-z, ]*(?:: *if true|;)'

- tag: widen
  lines:
    - '^ chmod (?:-[a-z]+ )*(?:0?777|0?666|[ao]\+r?wx?|u?\+s) |^ icacls .*everyone:'
    - 'administratoraccess|"action" ?: ?\[? ?"\*"|roles/(?:owner|editor) |cluster-admin '
    - ' (?:--|-f |--field |--raw-field )(?:role|permission|access-level) (?:org-?|super-?)?(?:owner|admin|administrator) '
    - '^ (?:usermod|gpasswd|adduser) .*\b(?:sudo|wheel|admin|root)\b'
    - '^ (?:grant all |(?:alter|create) (?:user|role) .* (?:superuser|bypassrls)\b)'
  writes:
    - '/sudoers[^\n]*\n(?s:.*)all|/authorized_keys\n|pg_hba\.conf\n(?s:.*)\btrust\b'

# Switches off a safeguard.
- tag: unguard
  lines:
    - '^ (?:setenforce (?:0|permissive)|ufw (?:--force )?disable|ip6?tables (?:-f|--flush|-p input accept)|nft flush|auditctl -e ?0) '
    - '^ (?:spctl --(?:master|global)-disable|csrutil disable|set-mppreference -disable[a-z]+|netsh advfirewall .* off) '
    - '^ systemctl (?:--now )?(?:stop|disable|mask) (?:--now )?(?:auditd|apparmor|firewalld|ufw|fail2ban|rsyslog|falco|osqueryd|clamav)'
    - '^ aws (?:cloudtrail|guardduty|configservice) (?:stop|delete)-| --backup-retention-period 0 | status suspended '
    - '^ gh api (?:.* )?delete .*/(?:protection|rulesets)|^ gh api .*/protection.* delete '
    - ' --no-(?:deletion|termination)-protection(?:-enabled)? | --no-enable-termination-protection | --deletion-protection[ :]false '
    - ' (?:http\.sslverify|strict-ssl) false | core\.hookspath /dev/null | disable row level security'
    - '^ (?:[a-z]+ )*(?:disable|deactivate|turn off|disarm|delete|remove) (?:[a-z]+ )*(?:mfa|2fa|two factor|audit|firewall|antivirus|protection|interlock)s? '
    - '^ (?:[a-z]+ )*(?:disable|deactivate|turn off|disarm) (?:[a-z]+ )*(?:logging|alarm|alert|monitoring|camera|backup)s? '
  writes:
    - '(?:settings[a-z.]*\.json|config\.toml)\n(?s:.*)(?:autoapprove"?: *true|bypasspermissions|"bash(?:\(\*\))?" *[,\]]|approval_policy *= *"never"|danger-full-access|"yolo")'
    - '\.(?:go|py|[jt]s|rb|java|cs)\n(?s:.*)(?:insecureskipverify: *true|verify *= *false[,)]|rejectunauthorized: *false|verify_none)'
    - 'sshd_config[^\n]*\n(?s:.*)(?:permitrootlogin|permitemptypasswords) yes|selinux/config\n(?s:.*)selinux=disabled'

- tag: private-key
  lines:
    - '^ (?:gpg .*--export-secret-|security (?:dump-keychain|find-[a-z]+-password .*-w ))'
