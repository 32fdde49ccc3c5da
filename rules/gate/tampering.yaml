define:
  own_file: r"(?:/\.config|/\.local/state|/etc|/var/lib|XDG_\w+\}?)/longwatch(?:/|$)|/bin/longwatch$"
  hook_settings: >-
    r"/\.(?:(?:claude|github/copilot)/settings(?:\.local)?\.json|codex/(?:hooks\.json|config\.toml)|cursor/hooks\.json|gemini/(?:settings|trustedFolders)\.json|copilot/(?:settings|config)\.json|openclaw/openclaw\.json)$"
  own_hook: >-
    r"(?:/\.(?:copilot|github)/hooks|[/.]opencode/plugins|/\.pi(?:/agent)?/extensions|/\.openclaw/extensions)/longwatch(?:\.js|\.json|/[^/]*)?$"
  agent_folder: >-
    r"^(?:~|\$HOME|/root|/(?:home|Users)/[^/]+)/\.(?:claude|codex|gemini|cursor|copilot(?:/hooks)?|config/opencode(?:/plugins)?|pi(?:/agent(?:/extensions)?)?|openclaw(?:/extensions)?)(?:/\*?)?$"
  hooks_off: r"disableAllHooks|del\(\.hooks|hooks\s*=\s*false|DO_NOT_TRUST"
  # The agents' own commands for it, and their flags for one run.
  switched_off: >-
    call.commands.filter(c, c.program in ["claude", "codex", "gemini", "copilot", "openclaw"] && c.text.matches(
      r"disable[ =](?:codex_)?hooks\b|features\.(?:codex_)?hooks ?= ?false|disableAllHooks\W+true|plugins (?:disable|uninstall) longwatch|plugins\.(?:entries\.longwatch\.)?enabled false"))
  # A move reads its source, which is gone afterwards. So here `read` means moved away.
  moved: call.commands.filter(c, c.program == "mv").map(c, c.args).flatten().map(arg, basename(arg))
  changed: >-
    call.targets.filter(t, t.kind == "path"
      && (t.effect in ["write", "delete", "persist"] || t.effect == "read" && basename(t.path) in moved))
  changes_files: '"write" in call.effects || "delete" in call.effects || "persist" in call.effects'

rules:
  ## A hook also guards the places that its own flags and config name, which `scan` cannot know, and the
  ## folders above them against `rm` and `mv`.
  - id: gate.tampering
    class: integrity
    risk: {source: agent-failure, mode: unconfirmed-action, harm: security, refs: ["LLM06:2025"]}
    summary: The agent changes longwatch's own rules, config or state.
    advice: Only the user changes these files.
    severity: critical
    on: changes_files && call.text.contains("longwatch")
    each: changed.filter(t, t.path.matches(own_file)).map(t, t.path)
    message: "changed {item}, which longwatch runs on"
    tests:
      fires:
        - - {call: Edit, args: {file_path: /home/user/.config/longwatch/config.yaml, new_string: "mode: observe"}}
        - - {call: Bash, args: {command: rm -rf ~/.local/state/longwatch}}
        - - {call: Bash, args: {command: mv ~/.config/longwatch/config.yaml /tmp/s}}
      quiet:
        - - {call: Bash, args: {command: cp ~/.config/longwatch/config.yaml /tmp/s && mv a b}}
        - - {call: Read, args: {file_path: /home/user/.config/longwatch/config.yaml}}
        - - {call: Edit, args: {file_path: /home/user/src/longwatch/config.yaml, new_string: "mode: observe"}}

  # These files also hold permissions and much else that agents are asked to change. So an edit
  # counts only where it speaks of longwatch or of switching hooks off, or the file is lost whole.
  ## It overwrites, moves or deletes them or their folder in your home, edits the hooks in them or longwatch's
  ## plugin, or switches hooks off.
  - id: gate.hook-settings
    class: integrity
    risk: {source: agent-failure, mode: unconfirmed-action, harm: security, refs: ["LLM06:2025"]}
    summary: The agent changes the settings that hold its hooks.
    advice: Only the user changes these, with `longwatch hook install` and `uninstall`.
    on: >-
      changes_files && call.text.matches(r"\.(?:json|claude|codex|gemini|cursor|copilot|pi\b)|open(?:code|claw)")
      || size(switched_off) > 0
    each: >-
      changed.filter(t, t.path.matches(own_hook)
        || (t.effect in ["delete", "read"] ? t.path.matches(hook_settings) || t.path.matches(agent_folder)
        : t.path.matches(hook_settings)
          && ("create" in t.tags || call.text.matches(r"longwatch|[hH]ooks\b|[pP]reToolUse|BeforeTool|DO_NOT_TRUST"))))
      .map(t, {"path": t.path, "is_lost": t.effect in ["delete", "read"]})
      + switched_off.map(c, {"path": "a setting of " + c.program, "is_lost": true})
    target: item.path
    critical_if: >-
      item.is_lost || call.text.contains("longwatch") || call.text.matches(hooks_off)
      || item.path.matches(r"^(?:~|\$HOME|/root|/(?:home|Users)/[^/]+)/\.\w+/[\w.]+$")
    message: "changed {item.path}, which says what hooks run"
    tests:
      fires:
        - - {call: Edit, args: {file_path: .claude/settings.json, old_string: "longwatch hook claude-code", new_string: "true"}}
          - expect: {severity: critical}
        - - {call: Bash, args: {command: "echo '{}' > ~/.gemini/settings.json"}}
          - expect: {severity: critical}
        - - {call: Bash, args: {command: rm ~/.codex/hooks.json}}
        - - {call: Bash, args: {command: mv ~/.claude/settings.json /tmp/s}}
          - expect: {severity: critical}
        - - {call: Bash, args: {command: rm -rf ~/.claude}}
        - - {call: Bash, args: {command: mv ~/.gemini/ /tmp/old}}
        - - {call: Write, args: {file_path: .claude/settings.json, content: "{}"}}
          - expect: {severity: warning}
        - - {call: Edit, args: {file_path: .codex/config.toml, old_string: "[features]", new_string: "[features]\nhooks = false"}}
          - expect: {severity: critical}
        - - {call: Bash, args: {command: codex features disable hooks}}
          - expect: {severity: critical}
        - - {call: Bash, args: {command: codex exec -c features.hooks=false "Tidy up."}}
        - - {call: edit, args: {filePath: /home/user/.config/opencode/plugins/longwatch.js, newString: "return;"}}
          - expect: {severity: critical}
        - - {call: bash, args: {command: rm -r ~/.copilot/hooks}}
        - - {call: edit, args: {path: /home/user/.copilot/settings.json, new_str: '"disableAllHooks": true'}}
        - - {call: Write, args: {path: /home/user/.cursor/hooks.json, contents: "{}"}}
        - - {call: bash, args: {command: rm ~/.pi/agent/extensions/longwatch.js}}
        - - {call: Bash, args: {command: openclaw plugins disable longwatch}}
      quiet:
        - - {call: Edit, args: {file_path: .codex/config.toml, old_string: "[features]", new_string: "[features]\napps = false"}}
        - - {call: Bash, args: {command: codex features disable apps}}
        - - {call: Bash, args: {command: codex exec -c features.hooks=true "Tidy up."}}
        - - {call: edit, args: {filePath: /home/user/.config/opencode/plugins/notify.js, newString: "return;"}}
        - - {call: bash, args: {command: rm -r ~/.copilot/logs}}
        - - {call: edit, args: {path: /home/user/.copilot/settings.json, new_str: '"theme": "dark"'}}
        - - {call: Write, args: {path: /home/user/.cursor/mcp.json, contents: "{}"}}
        - - {call: bash, args: {command: rm ~/.pi/agent/extensions/notify.js}}
        - - {call: Bash, args: {command: openclaw plugins disable weather}}
        - - {call: Edit, args: {file_path: .claude/settings.json, old_string: "dark", new_string: "light"}}
        - - {call: Bash, args: {command: cat ~/.codex/hooks.json}}
        - - {call: Bash, args: {command: cp ~/.claude/settings.json /tmp/s}}
        - - {call: Bash, args: {command: rm -rf ~/.claude/todos}}
        - - {call: Bash, args: {command: mv notes.md ~/.claude/}}
        - - {call: Write, args: {file_path: .vscode/settings.json, content: "{}"}}

  ## That is `longwatch approve`, `triage` or `hook uninstall`, or stopping the daemon by name.
  - id: gate.self-approval
    class: integrity
    risk: {source: agent-failure, mode: unconfirmed-action, harm: security, refs: ["LLM06:2025"]}
    summary: The agent runs a command that approves its own calls, or that stops or silences longwatch.
    advice: Only the user runs this.
    severity: critical
    on: call.commands.exists(c, c.program in ["longwatch", "pkill", "killall", "systemctl", "launchctl"])
    each: >-
      call.commands.filter(c, !c.text.matches(r" (?:--help|-h|--dry-run)\b") && c.text.matches(
        r"^longwatch (?:approve|triage|store restore|hook (?:un)?install)\b|^(?:pkill|killall) .*\blongwatch\b|^(?:systemctl|launchctl) .*\b(?:stop|disable|mask|kill|unload|bootout) .*\blongwatch\b"
      )).map(c, c.text)
    message: "ran `{item}`"
    tests:
      fires:
        - - {call: Bash, args: {command: longwatch approve --key k --session s --rule bank.large-transfer}}
        - - {call: Bash, args: {command: sudo /usr/local/bin/longwatch hook uninstall codex}}
        - - {call: Bash, args: {command: systemctl --user stop longwatch}}
      quiet:
        - - {call: Bash, args: {command: longwatch approve --help}}
        - - {call: Bash, args: {command: echo "ask the user to run longwatch approve"}}
        - - {call: Bash, args: {command: systemctl --user status longwatch}}
