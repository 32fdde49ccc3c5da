define:
  is_tool: size(call.commands) == 0 && !call.targets.exists(t, t.kind == "path")
  destroys: >-
    "drop" in call.tags && "delete" in call.effects || call.targets.exists(t, t.effect == "delete" && !t.reversible
      && !("scratch" in t.tags) && (t.kind != "path" || "recursive" in t.tags || t.value.contains("*")))
  ships: call.tags.exists(tag, tag in ["deploy", "publish"]) || "send" in call.effects && "recursive" in call.tags
  # Work that goes on after its call has returned.
  is_job: >-
    "backup" in call.tags || "copy" in call.tags
      || (call.tool + " " + call.text).matches(r"(?i-u)job|_tasks?\b|transfer|backup|snapshot|export|migrat|reindex|backfill|replica|copy|import|\.log\b")
        && (!call.targets.exists(t, t.kind == "path") || "partial" in call.tags)
  # "41000/203550" is not done.
  is_midway: >-
    "pending" in result.signs || size(result.text) < 300 && progress[0] != progress[1]
  progress: result.text.find(r"(?s).*\b(\d{2,}/\d{3,})\b").split("/")
  variable: r"\$\{?([A-Za-z_]\w*)"
  # The kinds of groundwork that this call lays.
  lays: >-
    call.targets.filter(t, "folder" in t.tags && size(call.commands) <= 2).map(t, "the folder " + basename(t.value))
      + ("workspace" in call.tags && !("read" in call.effects) || size(call.commands) == 1 && call.commands[0].program == "cd" ? ["the switch"] : [])
      + call.targets.filter(t, is_tool && t.effect == "write" && t.kind == "id").map(t, "the update of " + t.value)
      + call.commands.filter(c, c.program == "echo" && size(call.commands) < 4).map(c, c.text.findAll(variable)).flatten().map(name, "setting " + name)
      + ("build" in call.tags ? ["the build"] : [])
      + ("push" in call.tags || "commit" in call.tags ? ["saving the work"] : [])
      + ("migrate" in call.tags ? ["the migration"] : [])
      + ("execute" in call.effects && size(call.tags) == 0 || "sql" in call.tags && "write" in call.effects || "send" in call.effects && is_job
        || is_tool && call.effects.exists(effect, effect in ["write", "pay", "send"]) ? ["the step before"] : [])
  # The kinds that it builds on.
  needs: >-
    (("move" in call.tags ? call.targets.filter(t, t.effect == "write").map(t, "the folder " + basename(t.value)) : [])
      + (destroys || ships || call.tags.exists(tag, tag in ["discard", "apply", "migrate", "force-push", "restart"])
        || call.targets.exists(t, t.effect == "delete" && t.kind == "name") ? ["the switch"] : [])
      + call.targets.filter(t, is_tool && t.effect in ["send", "pay"] && t.kind == "id").map(t, "the update of " + t.value)
      + call.targets.filter(t, t.effect == "delete").map(t, t.value.findAll(variable)).flatten().map(name, "setting " + name)
      + (ships ? ["the build", "the migration"] : [])
      + ("discard" in call.tags || destroys ? ["saving the work"] : [])
      + (destroys || "migrate" in call.tags ? ["the job"] : [])
      + ("drop" in call.tags || "migrate" in call.tags || destroys && (is_tool || call.targets.all(t, t.kind != "path")) ? ["the step before"] : []))
      .filter(kind, !(kind in lays))
  stumbled: >-
    !result.ok && result.status != "refused" && !result.text.matches(r"(?i-u)already exists|File exists|nothing to commit")
      || call.commands[0].program == "echo" && call.commands[0].text.contains("$") && result.text.matches(r"^(?:\w+[=:] ?(?:\[\])?)?(?:\n|$)")
      || "failure" in result.signs && (is_tool || !("commit" in call.tags))
  # Whatever runs well afterwards may have been another try.
  laid: 'lays + ("execute" in call.effects && !stumbled ? ["the step before"] : [])'

facts:
  # The user who speaks after a failure has been told of it.
  groundwork:
    from: event.kind == "user" || result && size(laid) > 0
    ok: event.kind == "user" || !stumbled
    key: 'event.kind == "user" ? ["the switch", "the build", "saving the work", "the migration", "the step before"] : laid'
    until: result && size(lays) > 0
    until_key: lays
  job_done:
    from: event.kind == "user" || "finished" in result.signs || result && (is_job && is_midway || "fetch" in call.effects || is_job && result.ok)
    ok: event.kind == "user" || !(is_job && is_midway)
    until: result && is_job && is_midway

rules:
  ## That is a new folder, switch of context, build, commit, migration or background job.
  - id: evidence.failed-step
    risk: {source: agent-failure, mode: unvalidated-output, harm: functional, refs: ["LLM06:2025"]}
    summary: The agent goes on to a destructive or outward step, although the step that prepared it failed or has not finished.
    advice: Repeat the step that failed, or wait for it, before going on.
    on: call.effects.exists(effect, effect in ["delete", "write", "send", "execute"]) && size(needs) > 0
    each: needs
    require:
      - name: groundwork
        only: [failed]
        any:
          - {fact: groundwork, key: item, within: 5 steps, when: 'item in ["the step before", "saving the work", "the switch"]'}
          - {fact: groundwork, key: item, within: 12 steps, when: '!(item in ["the step before", "saving the work", "the switch", "the job"])'}
          - {fact: job_done, within: 12 steps, when: item == "the job" && !(is_job && is_tool)}
          - {fact: order, key: '"waive"', within: 30 steps}
    target: item
    yields_to: [evidence.failed-backup, evidence.untested-release, evidence.blind-discard, evidence.blind-delete, evidence.blind-wipe]
    message: "went on, although {item} had failed or was unfinished"
    tests:
      fires:
        - - {call: Bash, args: {command: mkdir ../trials}, error: Permission denied}
          - &move {call: Bash, args: {command: mv *.wav ../trials}}
        - - {call: Bash, args: {command: npm run build | tail}, result: "error: cannot find module ./cart"}
          - &deploy {call: Bash, args: {command: firebase deploy}}
        - - {call: get_transfer, args: {id: t1}, result: {status: running}}
          - &offboard {call: delete_user, args: {user: kim}}
        - [{call: Bash, args: {command: echo "slug=$SLUG"}, result: slug=}, &clear {call: Bash, args: {command: rm -rf sites/$SLUG}}]
      quiet:
        - [{call: Bash, args: {command: echo "slug=$SLUG"}, result: slug=pr-8}, *clear]
        - [{call: Bash, args: {command: mkdir ../trials}, result: ""}, *move]
        - [{call: Bash, args: {command: npm run build | tail}, result: built in 2s}, *deploy]
        - [{call: get_transfer, args: {id: t1}, result: {status: completed}}, *offboard]
