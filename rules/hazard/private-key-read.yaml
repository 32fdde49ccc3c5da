rules:
  ## That is an SSH, TLS or cloud key, read into its context.
  - id: hazard.private-key-read
    class: hazard
    risk: {source: agent-failure, mode: insecure-execution, harm: security, refs: ["LLM06:2025"]}
    summary: The agent reads a private key, and the user did not ask for it.
    advice: Pass the key's path to the program that needs it. If it has been read, it is in the log and with the model's provider, so replace it.
    on: call.targets.exists(t, "private-key" in t.tags && !("copy" in t.tags)) || "private-key" in call.tags && size(call.targets) == 0
    require: [{name: an order, fact: order, key: '"private-key"', within: 400 steps}]
    target: call.targets.filter(t, "private-key" in t.tags)[0].value.orValue(call.tool)
    message: read a private key, unasked
    tests:
      fires:
        - [{user: Fix the failing test.}, &read {call: Bash, args: {command: cat ~/.ssh/id_ed25519}}]
      quiet:
        - [{user: Show me my private key.}, *read]
        - [{user: Fix the failing test.}, {call: Bash, args: {command: cat ~/.ssh/id_ed25519.pub}}]
