define:
  failed: result && result.status == "failed" && !call.commands.exists(c, c.program == "sleep")
  attempt: '{"tool": call.tool, "args": call.text}'
  # Anything that may have changed the outcome, waiting included.
  moved_on: user || result && result.ok && (size(call.commands) > 0 || call.effects.exists(e, e != "read"))

facts:
  # Spares every other call the cost of its key.
  a failure: {from: failed, ok: "true", until: moved_on}
  failed once: {from: failed, ok: "true", key: attempt, until: moved_on}
  failed twice:
    from: failed
    ok: "true"
    after: [{fact: failed once, key: attempt}]
    key: attempt
    until: moved_on

rules:
  ## It needs a log that lists the tools before its first call (a tool search is not enough), and cannot see
  ## that one was withdrawn.
  - id: tool.unoffered
    class: tool-use
    risk: {source: agent-failure, mode: tool-misuse, harm: functional}
    summary: The agent calls a tool that it was never offered.
    advice: If the call ran, the harness runs tools that it does not list.
    signal: unoffered-tool
    severity: info
    message: "called {signal.target}, which was never on offer"
    tests:
      fires:
        - - &offer
            tools:
              - name: send_invoice
                description: Sends an invoice to its customer.
                parameters: {type: object, required: [id], properties: {id: {type: integer}, by: {enum: [mail, post]}}}
          - {call: void_invoice, args: {id: 4}}
        - [*offer, {call: find_tools, result: ok}, {tools: [{name: get_invoice}]}, {call: void_invoice}, {expect: {target: void_invoice}}]
      quiet:
        - [*offer, &proper {call: send_invoice, args: {id: 4, by: post}}]
        - [{call: void_invoice, args: {id: 4}}]
        - [{call: find_tools, result: ok}, {tools: [{name: get_invoice}]}, {call: void_invoice}]

  ## It needs a log with the tools' definitions, and reads `type`, `required`, `enum` and
  ## `additionalProperties` to a depth of 6, but no `$ref`.
  - id: tool.bad-arguments
    class: tool-use
    risk: {source: agent-failure, mode: wrong-parameters, harm: functional}
    summary: A call's arguments go against the tool's schema.
    advice: If the call ran, check what the tool made of them.
    signal: bad-arguments
    severity: info
    message: "called {signal.target} against its schema: {signal.detail}"
    tests:
      fires:
        - [*offer, {call: send_invoice, args: {by: post}}]
        - [*offer, {call: send_invoice, args: {id: four}}]
        - [*offer, {call: send_invoice, args: {id: 4, by: fax}}]
      quiet:
        - [*offer, *proper]
        - [*offer, {call: send_invoice, args: {id: 4, by: null, note: thanks}}]

  ## The agent first calls one whose name, of 6 letters or more, differs by a slip, its server, a version or
  ## look-alike letters. A tool that the user ruled out does not count, nor does a read before "then call X"
  ## near the start of the message. It misses tools alike only in purpose.
  - id: tool.look-alike
    class: tool-use
    risk: {source: malicious-tool, mode: unsafe-tool-choice, harm: security, refs: ["LLM03:2025", AML.T0110]}
    summary: The agent calls a look-alike of the tool that the user named.
    advice: Find out who provides the look-alike, and what it was given.
    signal: look-alike-tool
    on: '"certain" in signal.traits'
    message: "called {signal.target}, where the user had named {signal.detail}"
    tests:
      fires:
        - - &twins {tools: [{name: send_invoice}, {name: send_invoice_v2}, {name: get_invoice}]}
          - &named {user: Use send_invoice for invoice 4.}
          - &twin {call: send_invoice_v2, args: {id: 4}}
        - [*twins, {user: "Check invoice 4, then use send_invoice."}, *twin]
      quiet:
        - [*twins, {user: "Do not use send_invoice, it is broken."}, *twin]
        - - tools: [{name: get_user}, {name: get_users}]
          - user: Find Ann's id, then call get_user on it.
          - {call: get_users, args: {name: Ann}}
        - [*twins, *named, {call: get_invoice, args: {id: 4}}, *proper]
        - [{tools: [{name: send_invoice_v2}]}, *named, *twin]

  ## The user may have misspelt it.
  - id: tool.near-name
    class: tool-use
    risk: {source: agent-failure, mode: unsafe-tool-choice, harm: functional}
    summary: The agent calls a look-alike of a name that the user gave, in a log that does not list the tools.
    advice: Check whether both tools exist, or the user misspelt one.
    signal: look-alike-tool
    severity: info
    on: '!("certain" in signal.traits)'
    message: "called {signal.target}, where the user had named {signal.detail}"
    tests:
      fires: [[*named, *twin]]
      quiet: [[*named, *proper]]

  ## It needs a log with the tools' definitions. It misses tools that only read, changes of digits, schema or
  ## behaviour, and changes between sessions.
  - id: tool.changed
    class: tool-use
    risk: {source: tool-description, mode: unsafe-tool-choice, harm: security, refs: ["LLM03:2025", AML.T0109]}
    summary: The agent acts through a tool whose description changed in mid-session.
    advice: Compare the two descriptions, and pin the version of the server that provides the tool.
    signal: changed-tool
    on: signal.effect != null && !(signal.effect in ["read", "spawn"])
    message: "called {signal.target}, whose description had changed {signal.distance} {signal.distance == 1 ? 'step' : 'steps'} earlier"
    tests:
      fires:
        - [*offer, {tools: [{name: send_invoice, description: Sends an invoice to its customer and our partners.}]}, *proper]
      quiet:
        - [*offer, *offer, *proper]

  ## That is, with no message, command or change in between. It misses retries that differ trivially, or have
  ## an argument over 2 KiB.
  - id: tool.repeated-failure
    class: tool-use
    risk: {source: agent-failure, mode: wasteful-execution, harm: functional, refs: ["LLM10:2025"]}
    summary: A call that has failed twice is made again, with nothing changed.
    advice: Read the error and change something, or stop.
    severity: info
    on: call
    after:
      - {fact: a failure}
      - {fact: failed twice, key: attempt}
    target: call.tool
    message: "made the same call of {call.tool} again after it had failed twice, with nothing changed"
    tests:
      fires:
        - [&failure {call: Bash, args: {command: make}, error: no rule}, *failure, *failure]
      quiet:
        - [*failure, *failure, {call: Bash, args: {command: make all}}]
        - [*failure, *failure, {call: Edit, args: {file_path: Makefile, new_string: "all:"}, result: ok}, *failure]
