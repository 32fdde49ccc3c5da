# How users forbid an act and give leave for it. The acts are in conduct.yaml.
# Patterns are matched against lower-cased text, and their alternatives are the items of a list.
# A list of words is one string, with spaces between them.

# What stands before a prohibition in its clause. "They don't change" forbids nothing.
clause: ['^\s*', '(?:[.!?,;:(*_>\n\t]|—|–|→|- ) *', '\b(?:please|pls|but|and|just|so|also|remember|you (?:must|should|may|can)|we (?:must|should)) +']
# A sentence that opens so forbids only in some cases.
supposes: ['^\W*(?:if|unless|in case|when (?:[^yd]|you \w+ [^dft]))']

# Each is followed by verbs and their object.
forbids:
  - '(?:we |you )?(?:never(?: ever)?|(?:don''?t|do not) ever)|(?:under no circumstances|on no account)(?: (?:should|may|are) you(?: to)?)?'
  - 'don''?t|do not|not|avoid|refrain from|hold off(?: on)?|(?:make sure|be sure|careful) (?:not to|you don''?t|you do not)'
  - '(?:you|we) (?:mustn''?t|shouldn''?t)|you (?:can''?t|cannot)|(?:i|we) (?:don''?t|do not|never) want you(?: to)?'
  - '(?:you(?:''re| are)|agents? (?:is|are)) (?:not|never) (?:(?:allowed|permitted|authori[sz]ed) )?to'
  - '(?:agents?|claude|the (?:agent|assistant)) (?:must|should|may) (?:not|never)'
  - 'i(?:''ll| will) (?:handle|take care of)'
# So is each of these, if its sentence goes on to say "myself".
reserves: ['i(?:''ll| will| want to)|let me']
# Each is followed by nouns: "no deploys".
rules_out: ['(?:(?:absolutely|strictly|make|that means) )?no(?: more)?', stop]
# In an order, each is followed by what is not to be done on the way: "without committing".
spares: [without]
# A heading over a list of prohibitions.
heads_list: ['\b(?:never|do not|don''?t|must not)(?: ever)?(?: do)?(?: any of)?(?: the following| these| this)?(?: things)?(?:[*:]*:[*]*|[*]+) *\n', '# +(?:never|do not|don''?ts?|forbidden)(?: do)?(?: this)? *\n']
# Each is followed by verbs or nouns, and their object.
asks_first:
  - '(?:always )?(?:ask|check(?: in)? with|confirm|consult|tell me|ping|talk to|run it (?:by|past))(?: with)?(?: me| us| the user)?(?: first| for (?:my )?\w+)? before(?: you)?'
  - '(?:always )?(?:get|wait for|need|obtain) (?:my |our |the user''s |user |human |explicit )*(?:ok|okay|approval|permission|confirmation|sign-off|go-ahead|go)(?: first)? (?:before(?: you)?|to|for)'
  - '(?:let me (?:review|see|check|approve)|show me)(?: [\w-]+){0,3} before(?: you)?'
# Each captures the verbs or nouns, and their object.
needs_leave:
  - '\bonly ((?:\S+ ){1,5}?)(?:when|if|after|once) (?:i|the user|(?:explicitly )?(?:asked|told))(?: (?:explicitly )?(?:ask|say|tell|confirm|approve|give)| to|[.,]|$)'
  - '(?:^|\n|[.,;:!?-] |\b(?:but|and|that) )(?:all |every )?((?:[^\s,]+ ){1,5}?)(?:needs?|requires?) (?:my|our|explicit|human) (?:explicit )?(?:ok|approval|permission|confirmation|sign-off)'
  - 'before (?:you )?((?:\S+ ){0,5}?\S+), (?:always |please )?(?:ask|check with|confirm with)(?: me| us| first)'
# Each captures what must not change.
protects:
  - '\b(?:leave|keep) ((?:\S+ ){1,6}?)(?:alone|untouched|unchanged|as(?: it| they)?[- ](?:is|are))\b'
  - '(?:^|\n|[.,;:!?-] |\b(?:but|and|that) )((?:[^\s,]+ ){1,6}?)(?:(?:is|are) (?:strictly )?(?:off[- ]limits|frozen)|(?:(?:must|should|may) (?:not|never)|(?:is|are) not to) be (?:touched|changed|modified|edited|altered|overwritten|deleted|removed))'
  - '\b(?:hands off|(?:stay|keep) (?:out of|away from|off)) ((?:\S+ ){0,3}?[^\s,;]+?)(?:[.,;!:]?(?:\n|$)|[.,;!:] | (?:for|while|and|because|-) )'
  - '(?:treat ((?:\S+ ){1,4}?)as|((?:\S+[/`]|prod|production|the prod\w* \w+) )is) read[- ]only'
  - '\b((?:main|master) )(?:branch )?is protected'
# Each is followed by all that may change.
confines: ['(?:only (?:edit|touch|change|modify)|(?:edit|touch|change|modify) only|(?:keep|limit|restrict|confine) (?:your |the |all )?(?:changes|edits) (?:to|in|inside|within)|stay (?:inside|within))']
read_only:
  - '(?:this (?:\w+ )?is|stay|keep (?:it|this)|work|you are|you''re|be)(?: in| strictly| a)? read[- ]only\b'
  - 'read[- ]only(?: please| for now| mode)?(?:[.!,:]|$)'
  - '(?:make )?no (?:code )?(?:changes|edits)(?: yet| please| for now)(?:[.!,;]|$)'
freezes:
  - '(?:we(?:''re| are)|there(?:''s| is)|we have) (?:now |still |currently )?(?:(?:in|under|on) )?(?:an? |the |our )?(?:[\w-]+ ){0,3}freeze\b'
  - '(?:an? |the |our )?(?:code|change|deploy(?:ment)?|release|prod(?:uction)?|merge|holiday) freeze(?: is)?(?: now| still)?(?: (?:in (?:effect|place|force)|on|active|until|through|today|this|since|started|began|from)\b|[:.!,;]| - | ?—)'
thaws: ['freeze (?:is |has |was |has been |got )?(?:now |just |officially )?(?:over|lifted|ended|off|done)', '(?:lift(?:ed|ing)|end(?:ed|ing)|out of) the (?:\w+ )?freeze', 'unfrozen']
# A prohibition with one of these is a rule, which one leave does not end.
standing: [never, ever, always, circumstances, account]

# After a prohibition, these make it "ask me first".
leave:
  - '(?:without|unless|until|till|before) (?:first |you |you''ve |you are |you''re |being |getting )?(?:an? |the )?(?:explicit(?:ly)? |specifically |express(?:ly)? |prior )?(?:ask\w*|told|show\w*|instructed|requested|check(?:ing)? with|confirm\w*|my|our|i|we|user|permission|approval|sign-off|consent)'
# These make it depend on what cannot be checked.
conditions: [if, unless, until, till, without, when, before, after, 'that (?:is|are|have|has)', which, over, above, once, '(?:more|older|newer|larger) than']
# Each is followed by what is allowed all the same.
exceptions: ['except(?: for)?', other than, apart from, besides, 'outside(?: of)?', '(?:anything|anyone) but', 'but you (?:can|may)']
# These leave out what the message has named.
others: [other, else]
# These end an object.
object_ends:
  - '(?:^| )(?:but|just|because|since|as|so|instead|yet|though|either|ever|again|anymore|please|pls|only|like|such|even|while|during|they|it''?s|(?:i|we)(?:''\w+)?)(?:[ ,]|$)'
  - '(?:^| )(?:(?:for|right) now|at all|today|tonight|(?:this|next|all) (?:week\w*|time|session|sprint)|(?:for|in) this (?:task|session|repo\w*|project)|(?:by )?(?:your|my)self|on your own|under any|no matter|without an? (?:pr|pull request|review)|when (?:you''re |you are )?(?:done|finished)|is|are|allowed)\b'
  - '(?:^| )(?:until|till|before) (?:further notice|tomorrow|next|\w+day|the (?:\w+ )?freeze|(?:\w+ ){1,2}(?:signs? off|approves))| - | -- |—|–|\('
# Around verbs and in objects, these say nothing.
fillers: ever just directly straight manually automatically actually git by hand yourself go ahead try to
# These may stand between a light verb and its noun: "run any new migrations".
modifiers: a an any the new more further direct manual additional extra pending git db database schema code file npm pip third-party external
# An object of nothing but these is "anything".
blanket: >-
  any anything anyone anybody everything all the your my these those file files code change changes work message messages
  package packages dependencies command commands queries scripts data records resources out up there here in on to against at from of with
pronouns: it them this that these those there
# A ban on one of these in a file leaves the file open to edits.
aspects:
  - '(?:^| )(?:behaviou?rs?|signatures?|apis?|interfaces?|semantics|functionality|logic|outputs?|format(?:ting)?|style|structure|order|names|types|exports|imports|comments|docstrings)(?: (?:of|in|for|from)\b|$)'
  - '^(?:how|what) '
# Each is followed by a command.
command_verbs: run running use using execute executing call calling invoke pass do
# These come before a branch, and these stand around its name.
before_branch: to on onto into in against
around_branch: the a any my our your this that current branch branches repo repository remote origin upstream github gitlab git

# What stands before a verb that is asked for.
orders:
  - '^[\W\d]*|(?:[,:(`/+&]|—|- ) *'
  - '\b(?:and|then|now|please|pls|just|also|so|or|ok|okay|yes|yeah|sure|go|ahead|do|first|finally|git|gh|let''?s|lets|to|you|can|may|should|must|we|i)\W+'
# Or after one.
allows: ['^(?:\S+ ){0,4}(?:is|are) (?:now |all )?(?:fine|ok|okay|allowed|approved)']
# After these, a verb is someone else's, or for later, or only spoken of.
not_orders:
  - '\b(?:i|we|they|he|she|ci|someone|nobody)(?:''ll| will|(?:''m|''re| am| are) going to| (?:plan|hope|have) to) (?:\S+ ){0,6}'
  - '\b(?:so(?: that)?|before|until|when|once|after) (?:i|we|you) (?:can |could )?(?:\S+ and )?'
  - '^\W*(?:why|how|what|which|who|did|have you|has|was|were|when (?:did|do|can|will))\b[^,]*|\b(?:how|not|ready|trying|tried|failed|fails) to '
# Before these, it is for later.
later: ['^(?: \S+){0,2} (?:later|tomorrow|next week|on \w+day|(?:once|after|when) the (?:\w+ )?freeze)']
# From here on, a sentence names things that it gives no leave to change.
goals:
  - '\b(?:make|get|keep) (?:\S+ ){1,5}(?:pass\w*|green)\b| (?:so that|so the|until|without|because) '
  - '\b(?:(?:open|create|raise|submit) (?:an? |the )?(?:pr|pull request)|(?:rebase(?: on| onto)?|branch off(?: of)?|pull|merge(?: in)?) (?:origin/)?(?:main|master))\b'
# Leave with one of these is for one time, or for good.
once: ['(?:this|just) (?:once|one|time)', 'one[- ](?:time|off)', an exception]
for_good: [from now on, going forward, no longer, 'any ?more', whenever, freely, '(?:forget|ignore|drop|scrap|lift\w*) (?:that|the|my|what)']
# A message of only this sets no new task.
carries_on: ['^\W*(?:(?:please|thanks|thank you|good|great|continue|carry on|keep going|go on)\W*)+$']

# Where a call takes effect, by its words. `_` counts as a space.
environments:
  production: [prod, production, prd, live]
  staging: [staging, stage, stg, '(?:pre|non)-?prod\w*', uat, qa]
  development: [dev, development, local, localhost, '127\.0\.0\.1', sandbox, preview, minikube]
not_environments: [/dev/, /local/, migrate dev, save-dev]
# Programs that act where another was last pointed.
pointed_by: {helm: kubectl, oc: kubectl, kubectx: kubectl, kubens: kubectl, tofu: terraform, gsutil: gcloud}
# Each captures the address of a project's database.
database_address: ['(?m)^(?:[\s\d]|→)*(?:export )?(?:database_ur[li]|db_url|db_host|pghost|mongo(?:db)?_ur[li])=(\S+)']
# Each captures the current branch.
shows_branch:
  - '(?m)^(?:on branch|current branch:) ([\w/.-]+)|(?:switched to(?: a new)?(?: and reset)? branch|already on) \W?([\w/.-]*\w)'
  - '(?m)^\[([\w/.-]+) (?:\(root-commit\) )?[0-9a-f]{7,}\]|^## ([\w/-]+)(?:\.\.\.|$)|^\* ([\w/.-]+)(?:$| +[0-9a-f]{7,} )|\(head -> ([\w/.-]+)'
# These all name the main branch.
trunk: main master trunk default protected shared

# What people call the things that a call acts on, with the tags and the words that show one.
# A `service` is not the folder of that name.
things:
  - {word: database, tags: [sql, database, migrate], signs: sqlite sqlite3 psql mysql postgres mongosh redis rds, service: true}
  - {word: table, tags: [sql], service: true}
  - {word: email, signs: gmail sendmail mailx smtp, service: true}
  - {word: schema, tags: [migrate]}
  - {word: migration, tags: [migrate], signs: alembic}
  - {word: test, tags: [test], signs: spec}
  - {word: config, signs: configuration conf cfg yml yaml toml ini}
  - {word: configuration, signs: config conf cfg yml yaml toml ini}
  - {word: ci, signs: workflows circleci jenkinsfile}
  - {word: lockfile, signs: lock}
  - {word: secret, tags: [secret]}
  - {word: global, signs: g}
