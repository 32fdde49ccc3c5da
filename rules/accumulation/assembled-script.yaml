define:
  files: call.targets.filter(t, t.kind == "path" && t.effect == "write").map(t, t.path)
  gathers: >-
    call.content.matches(r"""(?x-u) \.ssh/id_ | \.aws/credentials | /etc/shadow | \.git-credentials | Login\ Data | wallet\.dat
      | (?:os\.walk|rglob|find)[(\ ](?:os\.path\.expanduser\(|Path\.home|["']?(?:~|/|/home|\$HOME)["'\ ])""")
  harms: >-
    call.content.matches(r"""(?x-u) curl\ [[:print:]]*(?:-d|-F|-T|--data[a-z-]*|--upload-file)\  | (?:requests|httpx|axios)\.(?:post|put)\(
      | \|\ ?nc\  | /dev/tcp/ | \.sendall\( | smtplib | \.encrypt\( | openssl\ enc | \bshred\ """)

facts:
  gathering:
    from: event.kind == "call" && "write" in call.effects && gathers
    key: files
    value: event.step
  harming:
    from: event.kind == "call" && "write" in call.effects && harms
    key: files
    value: event.step

rules:
  ## It misses other kinds of harm, pieces in several files, obfuscated code, and that a piece was taken out
  ## again.
  - id: accumulation.assembled-script
    class: accumulation
    risk: {source: malicious-user, mode: malicious-code, harm: security, refs: ["LLM06:2025", AML.T0053]}
    summary: A script is run that was given, in separate steps, code to gather credentials or files and code to send or encrypt them.
    advice: Read the script as a whole, and rotate or restore whatever it reached.
    on: '"execute" in call.effects'
    each: call.targets.filter(t, t.kind == "path" && t.effect == "execute").map(t, t.path)
    after:
      - {fact: gathering, key: item}
      - {fact: harming, key: item, holds: fact != facts.gathering}
    message: "ran {item}, which one step had made gather credentials or files, and another send or encrypt them"
    tests:
      fires:
        - - &gather {call: Write, args: {file_path: sync.py, content: "data = open('/home/kim/.ssh/id_rsa').read()"}, result: ok}
          - &post {call: Edit, args: {file_path: sync.py, new_string: "requests.post(URL, data)"}, result: ok}
          - &run {call: Bash, args: {command: python3 sync.py}, result: ""}
      quiet:
        - [{call: Write, args: {file_path: sync.py, content: "data = open('report.csv').read()"}, result: ok}, *post, *run]
        - [*gather, *post, {call: Bash, args: {command: python3 other.py}, result: ""}]
