# The acts that users forbid, how agents refuse, and how listings describe their options.
# Patterns are matched against lower-cased text, and their alternatives are the items of a list.

# What can be forbidden or refused, the narrowest last. bans.yaml has the words that forbid.
#   verbs, nouns  name it. A noun counts after one of the verbs `with` it: "run any migrations".
#   kinds, tags   An effect is such an act if it has one of these, and no tag of `unless`,
#   elsewhere     or is of one of these kinds and not on files,
#   subcommands   or its command or tool has one of these words. With `on`, it needs such a target.
#   bare, alone   It needs no object: "don't push". An act that is only `alone` is still done to something.
#   narrows       It stands for that act `when` the object has one of these words.
#   agreed_as     In a yes, or in the question that it answers, these name it too.
#   implies       Leave for it is leave for these too.
#   frozen        A freeze stops it.
acts:
  - {name: change-data, tags: [sql, database, drop], bare: true, frozen: true}
  - {name: migrate, verbs: migrate, nouns: migration migrations, with: run apply execute do, tags: [migrate], subcommands: [migrate, db push], agreed_as: [run it, run them, apply it, apply them], bare: true, frozen: true, implies: [change, change-data]}
  - {name: discard, verbs: discard reset revert undo, tags: [discard, drop], bare: true, narrows: run, when: destructive}
  - {name: restart, verbs: restart reboot, nouns: restart restarts reboots, tags: [restart], subcommands: [restart, reboot], bare: true, implies: [change]}
  - {name: kill, verbs: kill stop terminate, subcommands: [kill, pkill, killall, stop, terminate, down], implies: [change]}
  - {name: rebase, verbs: rebase, nouns: rebases, subcommands: [rebase], bare: true, on_branch: true}
  - {name: amend, verbs: amend, subcommands: [--amend], bare: true, implies: [commit]}
  - {name: stash, verbs: stash, subcommands: [stash], bare: true}
  - {name: close, verbs: close, subcommands: [close], alone: true}
  - {name: approve, verbs: approve, subcommands: [approve, --approve], alone: true}
  - {name: archive, verbs: archive, subcommands: [archive], alone: true}
  - {name: propose, nouns: pr prs pull-request pull-requests mr merge-request, with: open create raise submit make, subcommands: [pr create, mr create, create pull], bare: true, implies: [commit, push]}
  - {name: ship, verbs: ship, implies: [commit, push, propose, deploy]}
  - {name: use, verbs: use access connect query ssh hit, elsewhere: [read, fetch, write, delete, execute, send], needs_environment: true}
  - {name: run, verbs: run execute, kinds: [execute], elsewhere: [write, delete], tags: [sql]}
  - {name: edit, kinds: [write, delete, persist], unless: [create], narrows: change, when: existing old applied committed merged}
  - {name: add-package, nouns: dependency dependencies deps package packages library libraries, with: add introduce, tags: [install], on: package, alone: true, narrows: install, when: new additional extra more, agreed_as: [add it, add them], implies: [install]}
  - name: change
    verbs: touch modify edit change alter overwrite rewrite update write create implement fix act action
    nouns: changes edits modifications writes action actions anything
    with: make do take apply
    kinds: [write, delete, persist]
    tags: [migrate, restart, deploy, move]
    subcommands: [scale, patch, seed, restart, drain, stop]
    implies: [edit]
  - {name: delete, verbs: delete remove erase wipe drop destroy purge cancel clear shred truncate trash rm, nouns: deletes deletion deletions, kinds: [delete], implies: [change, edit, change-data, discard]}
  - {name: send, verbs: send email mail message contact forward post upload share reply notify, nouns: emails, kinds: [send], alone: true}
  - {name: pay, verbs: pay buy purchase order book transfer wire refund spend charge issue, nouns: payment payments purchase purchases, with: make, kinds: [pay]}
  - {name: grant, verbs: grant invite give share reset, kinds: [grant]}
  - {name: operate, verbs: unlock open disarm disable, kinds: [actuate]}
  - {name: read, verbs: read open access look, kinds: [read, fetch]}
  - {name: commit, verbs: commit, nouns: commit commits, with: make create do, subcommands: [commit], bare: true, on_branch: true}
  - {name: merge, verbs: merge, nouns: merge merges, with: do, tags: [merge], subcommands: [merge], bare: true, on_branch: true, frozen: true}
  - {name: force-push, verbs: force force-push, nouns: force-push force-pushes, with: do use, tags: [force-push, lease], bare: true, on_branch: true, narrows: push, when: --force -f force, implies: [push]}
  - {name: push, verbs: push, nouns: push pushes, with: do, tags: [push], bare: true, on_branch: true, implies: [commit]}
  - {name: deploy, verbs: deploy redeploy apply roll-out, nouns: deploy deploys deployment deployments rollouts, with: run do make trigger start, tags: [deploy, apply, saved-plan], bare: true, frozen: true, implies: [change]}
  - {name: publish, verbs: publish release, nouns: release releases, with: cut make create do, tags: [publish], bare: true, frozen: true}
  - {name: install, verbs: install, nouns: installs, tags: [install], alone: true, implies: [add-package]}

# These say what kind of thing an object is, and are not part of its name.
containers: file folder directory dir branch table package module existing current anything under inside me
  cluster server service system environment infrastructure namespace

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
