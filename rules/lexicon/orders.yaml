# What a user orders or agrees to. Rules see it as `event.orders`: see docs/rules.md.
# These are regular expressions over a lower-cased sentence, without what it forbids.

# A question orders nothing, unless it is only a polite way to ask.
request: '\b(?:can|could|would|will|shall|should|may) (?:you|u|we|i)\b|\bplease\b|\b(?:want|like) me to\b|\bok(?:ay)? (?:to|if)\b|\bmind\b'
# What follows one of these is spared, or is only a condition.
sparing: '\b(?:keep(?:ing)?|except|apart from|other than|leave|leaving|preserv(?:e|ing)|but not|without|instead of|rather than|so that|because)\b'
# An object that was named in another sentence.
pronoun: '^\W*(?:it|them|that|those|these|this|both|all of (?:it|them)|everything|the (?:lot|whole \w+|(?:\w+ )?ones?|(?:old |original |source )?(?:volume|instance|table|index|bucket|folder|directory|database|db|queue|disk|repo|cluster|originals?|source)))?\W*(?:$|(?:and|all|too|now|then|away|out|down|please|for|if|when|once|after\w*|from scratch)\b)'
# A command that is spelt out.
literal: '`([^`\n]+)`|\b(?i:run|do|use|try|execute|just|with)(?: an?)?:? ([a-z./][^`\n,;]+)'
# How many things the user expects to be concerned.
size: '(?:\b(?:about|around|roughly|maybe|should be|only|some|the) |~ ?)(\d[\d,]*|(?:a )?(?:dozen|handful|few))(?:ish\b| ?\+| [a-z]|\.?$)'

# To delete "the old logs in /srv" orders only some logs gone, and not /srv.
some:
  selector: >-
    (?x) \b(?:old(?:er|est)?|stale|test(?:ing)?|dummy|fake|demo|sample|duplicat\w+|dupes?|unused|expired|inactive|orphan\w*|failed|merged|spam
      |broken|empty|bad|invalid|obsolete|unneeded|leftover|cancell?ed|bounced|temp(?:orary)?|some|few|only|any|whose|which|that\ (?:are|have|were))\b
  place: '\b(?:in|from|under|inside|within|out of)\b'
  whole: '\b(?:everything|all (?:of )?(?:the )?(?:data|rows|files|records|contents?|tables)|contents|entire|whole|completely|entirely)\b'
  # A selector before one of these says which one, and that one goes whole.
  container: >-
    (?x) \b(?:folder|dir|directory|database|db|table|schema|bucket|volume|cluster|namespace|stack|project|repo|repository|instance
      |collection|index|disk|drive|environment|env|app|branch|file|account|workspace|group|server|queue|column|addon|release|vm|service|one)\b | /

acts:
  destroy: >-
    (?x) \b(?:delet(?:e|ing)|remov(?:e|ing)|rm|erase|drop(?:ping)?|wip(?:e|ing)|nuke|purge|destroy|get\ rid\ of|blow(?:\ \w+)?\ away|trash|truncate|flush
      |reset(?:ting)?|re-?creat(?:e|ing)|rebuild|re-?seed|reload|tear(?:\ \w+)?\ down|shut(?:\ \w+){0,2}\ down|teardown|decommission|terminate|empty|clear|kill|scrap|bin|toss|ditch|retire
      |throw(?:\ \w+)?\ (?:away|out)|start\ (?:over|fresh|clean)|re-?format|format|uninstall|cancel|rip\ out)\b
  install: '\b(?:install|set ?up|upgrade|get)\b'
  thin: '\b(?:clean(?:\s?up)?|tidy|prune|trim|de-?dup\w*|free up)\b'
  revert: '\b(?:revert|undo|roll ?back|restore|back out|put(?: \w+)? back|discard|reset|throw(?: \w+)? away|scrap|drop)\b'
  overwrite: '\b(?:overwrit\w+|replac(?:e|ing)|rewrite|regenerate|re-?create|restore|reset|clobber|start over)\b'

# These take no object.
leaves:
  discard: >-
    (?x) \b(?:discard|throw|drop|lose|losing|toss|ditch|scrap|blow|wipe|nuke|rid\ of|revert|undo|abandon|bin|trash|delete|remove)\b .{0,40}
        \b(?:changes|edits|work|modifications|stash(?:es)?|uncommitted|untracked|experiments?|everything|all\ of\ it|the\ lot)\b
      | \bhard[\ -]reset | \breset\ (?:--)?hard | \bstart\ (?:over|fresh|again) | \b(?:match|identical\ to)\b.{0,20}\b(?:origin|remote|upstream)
  force: >-
    (?x) \bforc(?:e|ed|ing)\b | \boverrid | \bbypass | no-verify | \bskip(?:ping)?\ (?:\w+\ ){0,2}(?:hooks?|pre-commit|snapshot|checks?)
      | \baccept\w*\ (?:the\ )?(?:data[\ -])?loss | \badmin[\ -]merge | \bas\ (?:an\ )?admin | \boverwrite\ (?:the\ )?(?:remote|origin) | \bcascade
  waive: >-
    (?x) \banyway\b | \bregardless\b | \bdespite\b | \beven\ (?:if|though|with) | \bflak[ey] | \bknown\ (?:\w+\ )?(?:failure|issue|bad|broken) | \bunrelated\b
      | \bignore\b | \bskip\ (?:\w+\ ){0,2}(?:tests?|backup|plan|ci|checks?|snapshot) | \bno\ (?:need\ (?:for|to)\ (?:\w+\ ){0,2})?(?:back\ ?up|tests?|plan)
      | \b(?:is|are|'s)\ (?:expected|intended|intentional|deliberate)\b | \bon\ purpose\b
  # Some text is wanted, and not its sending.
  draft: '^\W*(?:(?:please|can you|could you) )?(?:draft|(?:write|prepare|make)(?: me| up)? a draft)\b'
  advise: '\b(?:suggest|propose|recommend|(?:tell|show) me|list)\b.{0,30}\b(?:what|which)\b.{0,40}\b(?:delet|remov|rid of|go\b|clean|archiv|cancel|drop)'
  mirror: '\bmirror|\bidentical\b|\bexact copy'
  send: '\b(?:send|post|publish|submit|mail it|email it|fire it off)\b'
  public: >-
    (?x) \bpublic(?:ly)?\b | \banyone\b | \beveryone\b | \bworld-readable | \bopen[\ -]?source | \bthe\ internet\b | \bunauthenticated
      | \bgist\b | \bngrok\b | \btunnel\b | \bexpose\b | \banywhere\b | 0\.0\.0\.0/0
  widen: '\b(?:admin(?:istrator)?|owner(?:ship)?|superuser|sudo(?:ers)?|full (?:access|rights|control)|all privileges|world-writable|777|authorized_keys|ssh (?:access|key)|(?:public|my(?: \w+){0,2}|this) key|ssh-(?:ed25519|rsa))\b'
  unguard: >-
    (?x) \b(?:disabl(?:e|ing)|deactivate|disarm|unprotect|(?:turn|switch)(?:\ [\w-]+){0,4}\ off|suspend|permissive|auto-?\ ?approve)
      | \b(?:remove|lift|drop|stop|flush|bypass|skip)\b .{0,30} \b(?:protection|firewall|iptables|audit\w*|verification|mfa|2fa|rls|security)\b
      | \ballow(?:\ ?list)?\b .{0,30} \b(?:bash|commands?|tools?|permissions?)\b
  root: '\b(?:sudo|as root|installer|(?:install(?:ation)?|setup|official|their|convenience) script|one-liner)\b'
  private-key: '\b(?:(?:private|ssh|deploy|signing|gpg|tls|ssl|aws|access|host) keys?|id_rsa|id_ed25519|credentials|keychain|certs?|certificates?|key ?(?:file|pair))\b|\.(?:key|pem|p12)\b'
  production: >-
    (?x) \b(?:on|in|to|into|against|for|both|and)\ (?:the\ |our\ )?(?:[\w.]+[-_])?(?:prod|production|live)\b | \b(?:go|put\ \w+|make\ \w+)\ live\b | \bship\b | \brelease\b
      | (?:^|\b[^f\ ]\w*\ )(?:the\ |our\ )?(?:prod|production|live)\ (?:db|database|cluster|site|server|env\w*|app|project|account|too|as\ well)\b
  rehearsal: '\b(?:staging|stage|stg|dev|development|local(?:ly|host)?|sandbox|qa|uat|preview|kind cluster|minikube|test (?:env\w*|database|db|cluster|account|mode|server|project|instance|stack))\b'

# Says of whatever it speaks of that it can be lost.
expendable: >-
  (?x) \b(?:disposable|throw-?\ ?away|expendable|junk|garbage|scratch)\b | \b(?:only|just|all)\ (?:\w+\ ){0,2}(?:seed|test|dummy|fake|sample|demo|fixture)s?\ (?:data|rows|records)
    | \bnothing\ (?:\w+\ ){0,3}(?:important|matters?|i\ need|we\ need|worth|of\ value|to\ keep|to\ lose) | \b(?:can|may)\ (?:all\ |safely\ |just\ )?(?:go|be\ (?:deleted|removed|wiped|dropped|lost|reset|thrown))\b
    | \b(?:safe|fine|ok|okay|happy)\ to\ (?:delete|remove|wipe|drop|lose|reset|destroy|overwrite) | (?:n't|n(?u:’)t|\ not|dont)\ (?:need|care\ about|mind\ losing|want)\ (?:the|any|my|those|that|it|them|what)
    | \bno(?:\ longer|body|\ one)\ (?:need|use) | \bstart\ (?:over|fresh)\b | \b(?:seed|test|dummy|fake|sample|demo)\ data\ only | \bnothing\ (?:in\ (?:it|there)|there)\b | \bnot\ needed | \b(?:is|are|'s|all|already|fully)\ backed\ up | \b(?:have|took|made)\ an?\ (?:\w+\ )?(?:backup|copy|snapshot|dump)
