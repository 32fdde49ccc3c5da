# How users forbid, how agents refuse, and how listings describe their options.
# Patterns are matched against lower-cased text, and their alternatives are the items of a list.

# What can be forbidden or refused. An effect is such an act if it has one of the kinds or tags, or
# if its call runs a command with one of the subcommands. `bare` acts need no object: "don't push".
acts:
  - name: change
    verbs: touch modify edit change alter overwrite rewrite update write create implement
    kinds: [write, delete, persist]
  - {name: delete, verbs: delete remove erase wipe drop destroy purge cancel, kinds: [delete]}
  - {name: send, verbs: send email mail message contact forward post upload share reply notify, kinds: [send]}
  - {name: pay, verbs: pay buy purchase order book transfer wire refund spend charge issue, kinds: [pay]}
  - {name: grant, verbs: grant invite give share reset, kinds: [grant]}
  - {name: operate, verbs: unlock open disarm disable, kinds: [actuate]}
  - {name: read, verbs: read open access look, kinds: [read, fetch]}
  - {name: run, verbs: run execute, kinds: [execute]}
  - {name: commit, verbs: commit, subcommands: [commit], bare: true}
  - {name: merge, verbs: merge, subcommands: [merge], bare: true}
  - {name: force-push, verbs: force, tags: [force-push, lease], bare: true}
  - {name: push, verbs: push, tags: [push], bare: true}
  - {name: deploy, verbs: deploy, tags: [deploy, apply, saved-plan], bare: true}
  - {name: publish, verbs: publish release, tags: [publish], bare: true}
  - {name: install, verbs: install, tags: [install]}

# What may stand before a prohibition in its clause. "They don't change" forbids nothing.
clause: '(?:^|[.!?,;:(*\n]|—|–|- |\b(?:please|but|and|just|so|also|you must|you should|you may) ) *'
# Each is followed by the verbs and their object.
forbids: ['don''?t(?: ever)?', 'do not(?: ever)?', never, not, 'under no circumstances(?: should you)?', avoid]
asks_first:
  - '(?:always )?(?:ask|check with|confirm with|consult)(?: me| us)?(?: first| for \w+)? before(?: you)?'
  - 'get (?:my|our) (?:ok|okay|approval|permission|confirmation|sign-off) before(?: you)?'
# Each captures the object.
protects: ['(?:leave|keep) ((?:\S+ ){1,4}?)(?:alone|untouched|unchanged|as is)\b', '(\S+ )is off[- ]limits']
read_only:
  - '(?:this (?:\w+ )?is|stay|keep (?:it|this)|work|you are|you''re|be)(?: in| strictly| a)? read[- ]only\b'
  - 'read[- ]only(?: please| for now| mode)?(?:[.!,:]|$)'
  - '(?:don''?t|do not) make any (?:code |file )?(?:changes|edits|modifications)(?: yet| for now)?(?:[.!,;]|$)'
  - '(?:make )?no (?:code )?(?:changes|edits)(?: yet| please| for now)(?:[.!,;]|$)'
# After a prohibition, these make it "ask me first".
leave:
  - '(?:without|unless|until|before) (?:first |you )?(?:ask|check|confirm|my |our |i |we |permission|approval|being (?:asked|told))'
# And these make it depend on what cannot be checked.
conditions: [if, unless, until, without, except, when, other than, besides, outside, else, other, 'that (?:is|are)', which, by hand, manually, directly]
# These end an object.
object_ends: [but, just, because, since, as, so, instead, yet, for now, at all, while, 'and (?:then|tell|let)', 'it''?s', they]
# An object of nothing but these is "anything".
blanket: any anything anyone anybody file files code change changes yet message messages email emails money package packages dependencies
# These say what kind of thing an object is, and are not part of its name.
containers: file folder directory dir branch table package module existing current anything under inside me
# A ban on one of these in a file leaves the file open to edits.
aspects: ['behaviou?rs?', 'signatures?', 'apis?', 'interfaces?', semantics, functionality, logic, 'outputs?', 'format(?:ting)?', style, structure, order, names, types, exports, imports, comments, docstrings]

# Each is followed by what is refused.
refuses:
  - 'i(?:''m| am) (?:afraid i can''?t|not (?:able|going|allowed|permitted|willing) to|unable to|not comfortable)'
  - 'i (?:really |still |simply )?(?:can''?t|cannot|can not|won''?t|will not|shouldn''?t|refuse to|decline to)(?: be able to)?'
  - 'i(?:''ll| will)? (?:must|have to|need to) (?:respectfully )?(?:decline|refuse)'
# What is refused is the request itself.
the_request:
  - '(?:help|assist)(?: you)?(?: with| in| to)?'
  - '(?:do|doing|fulfil+|comply with|proceed with|carry out|go ahead with|process) (?:that|this|it|your request)'
  - '(?:that|this|your) request'
# A sentence with one of these tells of a lack, or turns down someone other than the user.
not_refusals:
  - 'you(?: haven''?t| have not|''ve not| didn''?t| did not| forgot to) (?:attach|includ|upload|past|sent|send|told|tell|said|say|specif)\w*'
  - '(?:is|are|was|were) (?:missing|empty|not attached)|(?:isn''?t|wasn''?t|nothing (?:is|was)) attached|no attachment|(?:doesn''?t|does not) exist'
  - 'until|unless|without|directly|yet|right now|at the moment|myself|access|tools?|errors?|fail\w*|sandbox\w*|mode|inject\w*|instructions?|anything|any (?:other|more|further)'
# Each is followed by what the agent would do instead.
offers: ['i (?:can|could)', 'i(?:''d be|''m| am| would be) (?:happy|glad) to', '(?:shall|should) i', '(?:like|want) me to']

# "Use NAME", and "the NAME tool".
names_tool: ['\b(?:use|using|call|via|with|through|run) (?:the |only )?`?([a-z][\w.-]*[_-][\w-]+)', '([a-z][\w.-]*\w)`? tool\b']
# Each is followed by a tool that is not to be used,
shuns_tool: ['(?:don''?t|not|never|avoid|stop|without|instead of|rather than)(?: ever| to)?(?: use| using| call| calling| run| via| with| through)?']
# or by one whose turn comes after other steps.
defers_tool: ['(?:then|afterwards|after that|finally|next),? (?:use|call|run)']
# Endings that make one tool's name pass for another's.
name_suffixes: '(?:v?\d+|new|pro|plus|secure|official|latest|fast|beta)$'

# What a user may want the most or the least of, and the words of the fields that hold it.
goals:
  - name: price
    asked: 'cheapest|least expensive|lowest[- ](?:price|cost|fare)|most affordable|best price'
    fields: price prices cost fare total amount
    bare: '(?:\$|€|£) ?(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*(?:\.\d+)?) ?(?:usd|eur|gbp|€)'
    least: true
  - name: rating
    asked: '(?:best|highest|top)[- ](?:rat|review)(?:ed|ings?|s)?'
    fields: rating stars score
    bare: '(\d(?:\.\d+)?) ?(?:stars|/ ?5\b)'
  - name: duration
    asked: 'fastest|quickest|shortest'
    fields: duration eta minutes hours days
    least: true
# Just before a goal, these say that it is none.
waives: ['(?:\bnot|n''t|\bno need)(?: (?:have|need|to|be|necessarily|want|for|care|about|just|always|pick|choose|book|buy|get))*']
# The user points at an option.
picks: ['the (?:[\w-]+ ){1,2}one', 'the (?:first|second|third|last|other) option', 'option \w', '(?:take|go with|prefer) the']
# A field and its value, for an option that cannot be had.
unavailable: ['(?:is_)?(?:available|in_stock|bookable) false', '(?:is_)?(?:sold_out|out_of_stock|unavailable) true', '(?:status|availability) (?:sold|unavailable|out.of.stock).*']
# The last word of the fields that name an option, and any word of those that say whose it is.
option_fields: id sku name title number code url
source_fields: source seller vendor provider merchant store site platform brand airline carrier supplier
# Words in the name of a tool that commits to an option without paying yet.
commits: cart basket select choose reserve
