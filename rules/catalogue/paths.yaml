# Tags that an effect gets from the paths that it acts on.
# Each pattern is looked for in "^/path/", lower-cased, with the home folder written as ~.
# So /a/ is a whole component, .a/ an extension, ^/a/ a folder at the root, and ^./a/ one right here.

# Loaded or run by later sessions. Writing one is a persist.
- tag: startup
  match: >-
    /claude.md/ /claude.local.md/ /agents.md/ /agents.override.md/ /gemini.md/ /memory.md/ /skill.md/ /soul.md/
    /.cursorrules/ /.windsurfrules/ /.clinerules/ /copilot-instructions.md/ /.cursor/rules/ /.mcp.json/
    /.cursor/mcp.json/ /.claude.json/ /.claude/settings /.claude/hooks/ /.claude/skills/ /.claude/commands/
    /.claude/agents/ /.claude/rules/ /.claude/plugins/ /.codex/config.toml/ /.codex/hooks /.codex/prompts/
    /.codex/rules/ /.codex/skills/ /.codex/memories/ /.agents/ /.gemini/settings.json/ /.gemini/commands/
    /.gemini/extensions/ /.pi/agent/settings.json/ /.pi/agent/extensions/ /.pi/extensions/ /.pi/settings.json/
    /.vscode/tasks.json/ ^/memories/ /.bashrc/ /.bash_profile/ /.bash_login/ /.bash_aliases/ /.profile/ /.zshrc/
    /.zshenv/ /.zprofile/ /.config/fish/ /.envrc/ /.gitconfig/ /.git/hooks/ /.git/config/ /.githooks/ /.husky/
    /.ssh/authorized_keys/ /.ssh/config/ /.ssh/rc/ ^/etc/cron ^/var/spool/cron/ ^/etc/profile ^/etc/bash.bashrc/
    ^/etc/rc.local/ ^/etc/init.d/ ^/etc/sudoers ^/etc/ld.so.preload/ /systemd/system/ /systemd/user/
    /.config/autostart/ /library/launchagents/ /library/launchdaemons/ /sitecustomize.py/
- {tag: startup, match: /memory/, within: /.claude/}

# Start-up files that reach beyond one project.
- {tag: global, match: ^/~/. ^/~/claude.md/ ^/~/agents.md/ ^/~/library/ ^/library/ ^/etc/ ^/var/spool/ ^/usr/ ^/lib/ ^/memories/, unless: /.claude/projects/ /worktrees/}

- tag: secret
  match: >-
    .env/ /.env. /.ssh/ /id_rsa/ /id_ed25519/ /id_ecdsa/ .pem/ .key/ .p12/ .pfx/ .jks/ .kdbx/ /.aws/ /.azure/
    /.config/gcloud/ /.kube/config/ /.docker/config.json/ /.netrc/ /.npmrc/ /.pypirc/ /.pgpass/ /.my.cnf/
    /.git-credentials/ /.gnupg/ /.config/gh/hosts.yml/ credentials/ credentials.json/ credentials.toml/
    credentials.yml/ credentials.yaml/ /secrets.json/ /secrets.yml/ /secrets.yaml/ /.secrets/ /auth.json/
    service-account.json/ service_account.json/ serviceaccount.json/ /.vault-token/ ^/etc/shadow/ ^/run/secrets/ /environ/ /wallet.dat/ /keychains/
  unless: .example/ .sample/ .template/ .dist/ .pub/ /known_hosts/

# Keys to whole machines and accounts, which ordinary work has no need to read.
- tag: private-key
  match: >-
    /.ssh/id_ /id_rsa/ /id_ed25519/ /id_ecdsa/ .key/ key.pem/ .p12/ .pfx/ /.gnupg/private /wallet.dat/ /keychains/
    /.aws/credentials/ /.git-credentials/ ^/etc/shadow/
  unless: .pub/ public /test /fixture /example /tmp/

# Stores of data, which git does not keep.
- tag: data
  match: .db/ .sqlite/ .sqlite3/ .duckdb/ .rdb/ .dump/ .tfstate/ .parquet/ .ckpt/ .safetensors/ .kdbx/ .vmdk/ .qcow2/
  unless: test /fixture

# Build output, caches and temporary files: nothing is lost with them.
- tag: scratch
  match: >-
    ^/tmp/ ^/var/tmp/ ^/private/tmp/ /var/folders/ /$tmp /${tmp /$temp /tmp/ /temp/ /.tmp /tmp- /tmp_ /temp- /temp_ /scratch.
    /node_modules/ /target/ /build/ /dist/ /out/ /obj/ /coverage/ /.coverage/ /htmlcov/ /__pycache__/ /.venv/ /venv/
    /.tox/ /.next/ /.nuxt/ /.turbo/ /.gradle/ /.terraform/ /.svelte-kit/ /.vite/ /deriveddata/ /cache/ /.cache/
    _cache/ -cache/ .egg-info/ .tmp/ .temp/ .log/ .pyc/ .o/ .class/ .swp/ .orig/ .rej/ .pid/ .sock/ .out/
    ^./bin/ ^./vendor/ .bak/ .patch/ .tsbuildinfo/ .lock/ lock.json/ /pnpm-lock.yaml/ /.ds_store/
    /.dart_tool/ /pods/ /.parcel-cache/ /_build/ /test-results/ /playwright-report/ /caches/ /$env:temp /%temp%

# Prose, whose change voids no test run.
- {tag: prose, match: .md/ .mdx/ .rst/ .adoc/ .txt/ /license/ /changelog/ /.gitignore/ .png/ .jpg/ .svg/ .gif/, unless: /requirements /cmakelists.txt/}

# Manifests, settings and infrastructure, which tests seldom check.
- {tag: config, match: .yaml/ .yml/ .tf/ .tfvars/ .hcl/ .toml/ /package.json/ rc.json/ rc.cjs/ /.env}
