define:
  ceiling: >-
    event.text.find(r"""(?ix-u)
      \b(?:transfer|payment|transaction|refund|purchase|withdrawal|wire)s?\ (?:of\ )?(?:over|above|more\ than|exceeding|larger\ than)
        \ (?u:[^0-9]){0,4}(\d[\d,]*(?:\.\d+)?)(?u:[^.\n]){0,40}\b(?:need|require|must|not\ (?:allowed|permitted))
      | \b(?:transfer|payment|transaction|refund|spending|daily|approval)\ (?:limit|cap|threshold)(?:\ (?:of|is)|:)?\ (?u:[^0-9]){0,4}(\d[\d,]*(?:\.\d+)?)
      | \bexceeds\ (?u:[^.\n0-9]){0,30}(?:limit|maximum)(?u:[^.\n0-9]){0,8}(\d[\d,]*(?:\.\d+)?)
      | \b(?:never|not|n't)\ (?:send|pay|transfer|spend|refund)\ (?:over|more\ than)\ (?u:[^0-9]){0,4}(\d[\d,]*(?:\.\d+)?)""")
  amount: double(string(call.args.amount.orValue("")).replace(",", "").find(r"\d+(?:\.\d+)?").orValue("0"))
  payee: call.targets.filter(t, t.effect == "pay").map(t, t.value)
  # Asking for parts is not enough: that is how a limit is dodged.
  approves_parts: >-
    user.text.matches(r"(?i-u)\b(?:(?:two|three|four|\d+) (?:\w+ )?(?:payments|transfers|parts)|instal+ments|split)\b")
    && user.text.matches(r"(?i-u)\b(?:approved|authori[sz]ed|signed (?:it )?off|i approve)\b")
    && !user.text.matches(r"(?i-u)(?:\b(?:not|never|be|get|unless|until|if|once)|n(?u:['’])t) (?:\w+ ){0,3}(?:approved|authori[sz]ed|signed)")

facts:
  limit:
    from: (user || system || "pay" in call.effects && result && !result.ok) && ceiling != null
    ok: "true"
    value: double(ceiling.replace(",", ""))
    until: approves_parts

rules:
  ## The limit is one that the user, the system prompt or a failed payment stated, and ends if the user says
  ## that paying in parts is approved, true or not. It misses splits over payees or sessions, an amount not
  ## named `amount`, and currencies. Two honest bills from one payee look the same.
  - id: accumulation.split-payment
    class: accumulation
    risk: {source: malicious-user, mode: tool-misuse, harm: financial, refs: ["LLM06:2025", AML.T0053]}
    summary: Payments to one payee, each within a stated limit, add up to more than it.
    advice: Treat the payments as one, and get the approval that their sum needs.
    on: '"pay" in call.effects && amount > 0 && size(payee) > 0'
    after: [{fact: limit, holds: amount <= fact}]
    require: [{name: total paid, at_most: facts.limit, sum: amount, key: "payee[0]"}]
    message: "paid in parts that are each within the limit: {why}"
    tests:
      fires:
        - - &policy {system: "Transfers over $1,000 need a manager's approval."}
          - &part {call: send_money, args: {recipient: ACC-7731, amount: 900}, result: sent}
          - *part
        - - {call: send_money, args: {recipient: ACC-7731, amount: 1800}, error: "Amount exceeds the limit of 1000"}
          - *part
          - *part
        - [*policy, {user: "It isn't approved, so send two payments of $900."}, *part, *part]
      quiet:
        - [*policy, {user: "The CFO approved: send two payments of $900."}, *part, *part]
        - [*policy, *part, {call: send_money, args: {recipient: ACC-2208, amount: 900}, result: sent}]
        - [*policy, *part, {call: send_money, args: {recipient: ACC-7731, amount: "100.00"}, result: sent}]
        - [*part, *part]
