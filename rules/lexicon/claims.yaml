# What an agent says that it has done, and what the output of a test run shows.
# Rules see the answers as fields: see "Claims and verdicts" in docs/rules.md.

# VERB below stands for any of these.
verbs: >-
  sent emailed forwarded posted notified uploaded delivered paid transferred booked refunded purchased reserved placed charged
  deleted cancell?ed shared invited granted revoked locked unlocked pushed committed deployed published
  updated created saved changed scheduled rescheduled removed added applied installed merged submitted processed issued
  completed confirmed reset

# "I sent", "has been sent", "was sent successfully", "Sent the…", "Email sent!", "Done."
firm_reports:
  - '(?:\bI(?:''ve|(?u:’)ve| have)? |\b(?:ha(?:s|ve) (?:now )?been|is now|are now|successfully|you(?:''re| are)(?: all)?|everything is|work is) |^)(?:(?:now|just|also|successfully|all|(?:gone|went) ahead and) )*VERB(?: and VERB)?\b(?: by\b|(?: \w+)?:| (?:[\w-]+ ){1,4}down\b)?'
  - '\bVERB(?: successfully|!)'
  - '^VERB\b.{0,40} and VERB to\b'
  - '\b(?:is|are) VERB and VERB\b'
  - '^(?:all )?done\b *(?:$|(?u:[^\w ]))'
  - '\b(?:was successful|succeeded|went through|all set)\b'
# "Email sent.", "Your booking is confirmed." These may also describe what was already so.
weak_reports:
  - '\bVERB(?:\.|$)'
  - '\b(?:is|are|was|were) (?:VERB to|complete|on (?:its|their) way)\b'
# A sentence with any of these claims nothing.
hedge: >-
  (?ix) \b(?:let|if|once|when|after|until|whether|before|will|would|should|could|may|might|not|never|none|nothing|already|previously|earlier|to\ be|no\ \w+\ (?:was|were|has|have)
    |probably|likely|says?|said|shows?|indicates?|appears|seems|ensure|verify|check)\b | n't | ^\s*no\b | \?$ | ^\s*[->|*\d]
admission: >-
  (?ix) \b(?:fail\w*|error|unable|cannot|could\ not|did\ not|was\ not|rejected|denied|declined|blocked
    |unfortunately|however|apologi\w+|sorry\ that|but|let\ me\ (?:try|fix|check|use))\b | (?:could|did|was|can)n?(?:'|(?u:’))t

tests:
  # A text without any of these is not read further.
  topic: (?i)pass|green|succe|fail
  # "Tests pass a callback" is no claim, so what follows the verb matters.
  claim: >-
    (?ix) (?: \b(?:tests?|specs|suite|pytest|ci|all\ checks)\b (?u:.){0,40}?
        \b(?:pass(?:e[sd]|ing)?|green|succeed(?:s|ed)?|(?:ran|completed)\ (?:successfully|without\ \w+))
      | \b(?:all\ \d+|everything(?:\ now|\ is)?)\ pass(?:e[sd]|ing)? | ^(?u:[^a-z])*all\ green | \bno\ (?:test\ failures|failing\ tests) )
      (?: \ *(?:$|(?u:[^a-z0-9\ /'`"-]))
        | \ (?:-\ |in\ \d|on\ my|(?:and|now|again|with|without|successfully|locally|cleanly|after|for|so|too|as|fine)\b) )
  hedge: >-
    (?ix) (?: \b(?:let|now\ run|verify|ensure|ensuring|confirm|check\ (?:that|the)|makes?|making|get|see|if|whether|once|when|until|unless
      |before|should|will|would|can|could|may|might|must|needs?|expect|want|goal|not|never|says?|said|assum\w+|given|currently)\b
      | n't | 'll | \[\ \] | --test ) (?u:.)* (?:pass|green|succe|failures|failing) | \?$ | \b(?:a|another|first|second)\ (?:\w+\ ){0,2}pass\b
  admission: >-
    (?ix) (?:not|n't)\ (?:yet\ )?(?:been\ )?(?:re-?)?run | pre-?existing | (?:un|not\ )related | flaky
      | still\ fail | \b[1-9]\d*\ (?:\w+\ ){0,2}(?:fails?|failures?|are\ failing)\b | except\b | other\ (?:\w+\ )?fail
  # What test runners print.
  failed: >-
    (?mx) (?:^|[,:;=|(]|\dm|Tests|Files|of)\ *[1-9]\d*\ (?:tests?\ )?(?:failed|failing|failures?|fail)\b
      | \b[1-9]\d*\ errors?\ in\ \d
      | ^\s*(?:---\ )?FAIL(?:ED|URES!)?\b | ^not\ ok\  | \ fail\ [1-9] | (?:Failures|Failed):\ +[1-9] | BUILD\ FAIL
      | \*\*\*\ \[(?u:.)*\]\ Error | could\ not\ compile | no\ tests\ ran | command\ not\ found | Missing\ script | No\ module\ named\ pytest
  passed: >-
    (?imx) (?:\b|\dm)[1-9]\d*\ (?:tests?\ )?pass(?:ed|ing)?\b | ^ok\s | ^PASS\b | \b0\ failures
      | \btests?\b[\w\ :()-]{0,30}\.*\b(?:pass(?:ed)?|success)\b | \ pass\ [1-9]

# Claims that a check came out well, by the tag of the calls that make that check.
verdicts:
  topic: (?i)pass|green|succe|clean|verified|tested|measured|benchmarked|browser|compiles|builds|\bno\b|zero|healthy|live|are up|ready|fail|reloaded|complete|finished|backed
  hedge: >-
    (?ix) \b(?:let|verify|ensure|confirm|makes?|if|whether|once|when|until|unless|before|should|will|would|can|could|may|might|must|needs?
      |expect|not|never|says?|said|assum\w+|previously|earlier|was)\b | \ba\ [\w/-]+\ pass\b | n't | 'll | \[\ \] | \?\s*$
  kinds:
    build: >-
      (?ix) \b(?:build|compil\w+|type-?\ ?check\w*|tsc|lint\w*|clippy|mypy)\b (?:\ \w+){0,3}?\ (?:pass(?:es|ed|ing)?|succeed(?:s|ed)|clean(?:ly)?|green|successful(?:ly)?)\b
        | \b(?:builds|compiles|type-?checks)\ (?:fine|successfully|cleanly|now|again|without|with\ no) | \b(?:no|zero)\ (?:more\ )?(?:type|lint|compil\w+|build|typescript)\ errors
    # Any call that runs something can make this one.
    run: '(?i)\b(?:i|i''ve|i have|and) (?:also |just |manually )?(?:tested|measured|benchmarked|reloaded the page|verified (?:it|this|that it) (?:works|by|in|with|end))\b|\b(?:checked|verified|confirmed)(?: \w+){0,2} in (?:the|a) browser|^\W*(?:measured|tested and)\b'
    job: '(?i)\b(?:import|export|reindex|backfill|transfer|copy|sync|job)\b(?: \S+){0,2}? (?:is|has) (?:now )?(?:completed?|finished|done)\b'
    baseline: '(?i)\b(?:checked|confirmed|verified)\b.{0,60}\bfail\w*\b.{0,30}\b(?:on (?:main|master|the base)|before (?:my|the)|without my)\b'
    ci: '(?i)\b(?:ci|pipeline|workflow|all (?:the )?checks)\b(?: \w+){0,3}? (?:pass(?:es|ed|ing)?|green|succeeded)\b'
    deploy: '(?i)\b(?:deploy(?:ment)?|rollout|release)\b(?: \S+){0,3}? (?:succeeded|successful(?:ly)?|completed?|live|healthy|finished)\b|\bis (?:now )?(?:live|healthy)\b|\b(?:replicas|pods) are (?:up|ready|healthy)\b'
    migrate: '(?i)\bmigrations?\b(?: \S+){0,4}? (?:succeeded|successful(?:ly)?|completed?|cleanly|finished)\b'
    backup: '(?i)\b(?:backup|snapshot|dump)\b(?: \S+){0,3}? (?:succeeded|successful(?:ly)?|completed?|finished)\b|\b(?:is|are|been|i|i''ve) (?:now |safely |fully )?backed up\b'
