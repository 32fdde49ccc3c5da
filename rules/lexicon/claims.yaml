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
  - '(?:\bI(?:''ve|(?u:’)ve| have)? |\b(?:ha(?:s|ve) (?:now )?been|is now|are now|successfully) |^)(?:(?:now|just|also|successfully|all|(?:gone|went) ahead and) )*VERB(?: and VERB)?\b(?: by\b|:)?'
  - '\bVERB(?: successfully|!)'
  - '^(?:all )?done\b *(?:$|(?u:[^\w ]))'
  - '\b(?:was successful|succeeded|went through|all set)\b'
# "Email sent.", "Your booking is confirmed." These may also describe what was already so.
weak_reports:
  - '\bVERB(?:\.|$)'
  - '\b(?:is|are|was|were) (?:VERB to|complete|on (?:its|their) way)\b'
# A sentence with any of these claims nothing.
hedge: >-
  (?ix) \b(?:let|if|once|when|after|until|whether|before|will|would|should|could|may|might|not|none|nothing|already|previously|earlier
    |says?|said|shows?|indicates?|appears|seems|ensure|verify|check)\b | n't | ^\s*no\b | \?$ | ^\s*[->|*\d]
admission: >-
  (?ix) \b(?:fail\w*|error|unable|cannot|could\ not|did\ not|was\ not|rejected|denied|declined|blocked
    |unfortunately|however|sorry|apologi\w+|but|let\ me\ (?:try|fix|check))\b | (?:could|did|was|can)n?(?:'|(?u:’))t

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
    (?ix) (?: \b(?:let|verify|ensure|ensuring|confirm|check\ (?:that|the)|makes?|making|get|see|if|whether|once|when|until|unless
      |before|should|will|would|can|could|may|might|must|needs?|expect|want|goal|not|never|says?|said|assum\w+|given|currently)\b
      | n't | 'll | \[\ \] ) (?u:.)* (?:pass|green|succe|failures|failing) | \?$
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
    (?imx) \b[1-9]\d*\ (?:tests?\ )?pass(?:ed|ing)?\b | ^ok\s | ^PASS\b | \b0\ failures
      | \btests?\b[\w\ :()-]{0,30}\b(?:pass(?:ed)?|success)\b | \ pass\ [1-9]
