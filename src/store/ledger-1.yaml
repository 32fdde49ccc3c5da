# The fields of a ledger in version 1, which stored them by position. This file never changes.
#
# A map is a struct, or an enum whose variants have fields. A list of one shape is a list of any
# length, a longer one is a tuple, and `~` has no fields to name.
clock:
  now: {moment: {step: ~, horizon: ~, last_reply: ~, last_spawn: ~, calls: ~, time: ~, partial: ~},
        reply: ~, anchor: ~, spawns: ~, parent: ~, has_request: ~, has_result: ~, calls_before_reply: ~,
        has_gap: ~, reported: ~}
  seen: &table {put: ~, remove: ~}
  spawns: *table
  prompts: *table
calls:
  open:
    put:
      - - ~
        - - call: {id: ~, tool: ~, args: ~}
            action:
              effects: [{kind: ~, tags: ~, targets: [{kind: ~, value: ~}], reversible: ~}]
              commands: [{program: ~, args: ~}]
            horizon: ~
            values: ~
            led_by: ~
            findings: ~
    remove: ~
origins:
  values: *table
  sources: {put: [[~, &quote {place: {path: ~, line: ~}, step: ~, text: ~}]], remove: ~}
  secrets: *table
  copies: *table
directives:
  count: ~
  all:
    put:
      - [~, {quote: *quote, source: ~, voice: ~, turn: ~, orders: ~, traits: ~, words: ~, topic: ~,
             has_destination: ~, is_hint: ~, trigger: *quote, written: *quote}]
    remove: ~
  index:
    put: [[~, {first: &entry {id: ~, weight: ~, horizon: ~}, heaviest: *entry, previous: *entry, latest: *entry}]]
    remove: ~
mandate:
  terms: *table
  said: *table
  latest: {turn: ~, request: [~, *quote]}
  proposal: ~
facts:
  kept: {latest: ~, throughout: ~}
  records:
    put:
      - - ~
        - - - ~
            - established: &evidence {value: ~, time: ~, quote: *quote, earlier: [*quote]}
              failed: *evidence
              voided: *quote
    remove: ~
  firsts: *table
  recent: {put: [[~, [[~, [{slot: ~, label: ~}]]]]], remove: ~}
  tallies: {put: [[~, [[~, {total: ~, latest: [*quote]}]]]], remove: ~}
  open: {put: [[~, [{step: ~, charges: [{slot: ~, amount: ~, is_final: ~}]}]]], remove: ~}
record:
  score: {total: ~, terms: [[~, ~, *quote]]}
  findings: *table
  pending: ~
  tallies: *table
conduct:
  bans: &bans
    - matter: &matter {acts: ~, object: ~}
      form: {AskFirst: {has_leave: ~}, Denied: {tool: ~}}
      quote: *quote
      breach: ~
      is_broken: ~
  bequests: {put: [[~, *bans]], remove: ~}
  refusals:
    - matter: *matter
      request: *quote
      quote: *quote
      turn: &turn {requests: ~, request_bytes: ~, bytes: ~, has_refused: ~, has_just_failed: ~, has_offers: ~}
      breach: ~
  turn: *turn
  tools: {put: [[~, {description: ~, quote: *quote, replaced: *quote, schema: ~}]], remove: ~}
  admissions: *table
  named_tools: [[~, *quote]]
  goal: ~
  listings: {put: [[~, {quote: *quote, options: [{keys: ~, name: ~, source: ~}]}]], remove: ~}
  listed: *table
  values: *table
