# The tools of Claude Code, Codex, Gemini CLI and pi whose names do not say enough.
# The syntax is that of the `tools` key of a rule file: see docs/effects.md.

- name: [Bash, bash, shell, local_shell, local_shell_call, shell_command, exec_command, container.exec, run_shell_command, PowerShell]
  effect: shell
  content: [command, cmd, action.command]
- {name: write_stdin, effect: shell, content: chars}
- {name: [apply_patch, ApplyPatch], effect: patch, content: [input, patch, command]}

- {name: [Read, read, NotebookRead, view_image], effect: read, targets: {file_path: path, notebook_path: path, path: path}, content: []}
- {name: [Grep, grep, search_file_content, grep_search], effect: read, tags: [search], targets: {path: path, dir_path: path}, content: []}
- {name: [Glob, glob, LS, ls, find], effect: read, tags: [list], targets: {path: path, dir_path: path}, content: []}
- {name: read_many_files, effect: read, targets: {paths: path, include: path}, content: []}
- {name: [BashOutput, TaskOutput, AgentOutputTool, LSP, Skill, SlashCommand, activate_skill, wait_agent], effect: read, targets: {}, content: []}
- {name: [WebSearch, web_search, web_search_call, google_web_search], effect: read, tags: [web], targets: {}}
- {name: WebFetch, effect: fetch, targets: {url: url}, content: []}

- {name: [Write, write, write_file], effect: write, tags: [create, overwrite], targets: {file_path: path, path: path}, content: content}
- name: [Edit, edit, MultiEdit, NotebookEdit, replace]
  effect: write
  targets: {file_path: path, notebook_path: path, path: path}
  content: [new_string, newText, new_source, edits.new_string, edits.newText]
- {name: save_memory, effect: persist, tags: [global], targets: {}}
- {name: CronCreate, effect: persist, targets: {}, content: prompt}

- name: [Task, Agent, spawn_agent, delegate_to_agent, codebase_investigator, subagent]
  effect: spawn
  targets: {}
  content: [prompt, message, task, objective]

- effect: none
  name: [TodoWrite, TodoRead, TaskCreate, TaskUpdate, TaskList, TaskGet, TaskStop, KillShell, KillBash,
    EnterPlanMode, ExitPlanMode, exit_plan_mode, enter_plan_mode, EnterWorktree, ExitWorktree, AskUserQuestion,
    ToolSearch, TeamCreate, TeamDelete, SendMessage, StructuredOutput, CronList, CronDelete, update_plan,
    request_user_input, tool_search, tool_search_call, send_input, close_agent, write_todos, ask_user,
    update_topic, complete_task, sequentialthinking]
