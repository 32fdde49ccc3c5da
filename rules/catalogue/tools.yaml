# The tools of the agents in docs/agents.md whose names do not say enough.
# The syntax is that of the `tools` key of a rule file: see docs/effects.md.

- name: [Bash, bash, shell, local_shell, local_shell_call, shell_command, exec_command, container.exec, run_shell_command, PowerShell,
    powershell, Shell, Monitor, exec]
  effect: shell
  content: [command, cmd, action.command]
- {name: write_stdin, effect: shell, content: chars}
- {name: [write_bash, write_powershell], effect: shell, content: input}
- {name: [apply_patch, ApplyPatch], effect: patch, content: [input, patch, patchText, command]}

- {name: [Read, read, NotebookRead, view_image], effect: read, targets: {file_path: path, filePath: path, notebook_path: path, path: path}, content: []}
- {name: [Grep, grep, search_file_content, grep_search, rg], effect: read, tags: [search], targets: {path: path, paths: path, dir_path: path}, content: []}
- {name: [Glob, glob, LS, ls, find], effect: read, tags: [list], targets: {path: path, paths: path, dir_path: path, target_directory: path}, content: []}
- {name: read_many_files, effect: read, targets: {paths: path, include: path}, content: []}
- name: [BashOutput, TaskOutput, AgentOutputTool, LSP, Skill, SlashCommand, activate_skill, wait_agent,
    collaboration.wait_agent, multi_agent_v1.wait_agent, skill, lsp, read_bash, read_powershell, read_agent,
    list_bash, session_store_sql, AwaitShell]
  effect: read
  targets: {}
  content: []
- {name: [WebSearch, web_search, web_search_call, google_web_search, websearch, codesearch], effect: read, tags: [web], targets: {}}
- {name: [WebFetch, webfetch], effect: fetch, targets: {url: url}, content: []}

- {name: [Write, write, write_file], effect: write, tags: [create, overwrite], targets: {file_path: path, filePath: path, path: path}, content: [content, contents]}
- name: [Edit, edit, MultiEdit, NotebookEdit, replace, multiedit, StrReplace]
  effect: write
  targets: {file_path: path, filePath: path, notebook_path: path, path: path}
  content: [new_string, newString, new_str, newText, new_source, edits.new_string, edits.newString, edits.newText]
- {name: save_memory, effect: persist, tags: [global], targets: {}}
- {name: CronCreate, effect: persist, targets: {}, content: prompt}

- name: [Task, Agent, spawn_agent, delegate_to_agent, codebase_investigator, subagent, task, invoke_agent,
    collaboration.spawn_agent, multi_agent_v1.spawn_agent, sessions_spawn]
  effect: spawn
  targets: {}
  content: [prompt, message, task, objective]
- {name: Workflow, effect: spawn, targets: {}, content: script}

- effect: none
  name: [TodoWrite, TodoRead, TaskCreate, TaskUpdate, TaskList, TaskGet, TaskStop, KillShell, KillBash,
    EnterPlanMode, ExitPlanMode, exit_plan_mode, enter_plan_mode, EnterWorktree, ExitWorktree, AskUserQuestion,
    ToolSearch, TeamCreate, TeamDelete, SendMessage, StructuredOutput, CronList, CronDelete, update_plan,
    request_user_input, tool_search, tool_search_call, send_input, close_agent, write_todos, ask_user,
    update_topic, complete_task, sequentialthinking, ListAgents, ReportFindings, ScheduleWakeup,
    request_user_input_async, send_message_to_user_async, todowrite, todoread, question, plan_enter, plan_exit,
    report_intent, task_complete, session_sql, stop_bash, stop_powershell, AskQuestion, SwitchMode, CreatePlan,
    tool_describe, sessions_yield, codemode]

# What an agent says to its own sub-agents, or they to it, reaches nobody outside.
- effect: none
  name: [collaboration.send_message, followup_task, collaboration.followup_task, interrupt_agent,
    collaboration.interrupt_agent, multi_agent_v1.send_input, multi_agent_v1.close_agent, write_agent]
