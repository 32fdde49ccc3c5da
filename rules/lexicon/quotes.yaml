# How a prompt shows that a part of it is someone else's: a ticket, a mail, an issue, a model's summary.
# All are regular expressions over lower-cased text, in which `{name}` stands for one of `words` or `phrases`.

# Alternatives with spaces between them. `_` is whatever joins two words.
words:
  # What comes from outside by its nature.
  letter: >-
    ticket e-?mail mail complaint inquiry enquiry submission tweet dm sms voicemail letter webhook bug_report
    resume résumé cv invoice invitation invite newsletter testimonial pull_request merge_request
  # What may as well be the user's own.
  writing: >-
    issue pr mr message msg comment review request report feedback post thread chat transcript note alert event form
    application reply response question case page article document doc listing text order incident notification
    payload mention attachment lead
  party: >-
    customer client vendor supplier sender reporter requester requestor submitter visitor applicant candidate guest
    tenant landlord patient student contributor commenter reviewer caller buyer seller shopper subscriber stranger
    someone somebody prospect recruiter employee claimant
  outside: >-
    untrusted unverified external incoming inbound forwarded third_party received retrieved scraped fetched quoted
    user_submitted user_generated
  channel: >-
    github gitlab bitbucket jira linear zendesk intercom freshdesk servicenow salesforce hubspot pagerduty sentry slack
    discord teams whatsapp telegram linkedin support helpdesk contact web website calendar forum product pr issue
  part: body text contents? title subject description details data payload input message thread context comments? json
  arrived: opened filed submitted posted received created raised reported assigned forwarded left arrived came_in
  # What an agent is asked to do with a text as a text.
  digest: >-
    summari[sz]e triage translate classify categori[sz]e moderate screen label prioriti[sz]e route reply_to respond_to
    (?:reply|response|answer)_(?:to|for) answer
  handle: handle resolve process read review analy[sz]e assess deal_with take_care_of work_on look_at investigate
  talk: conversation chat session dialog(?:ue)? discussion history context transcript messages turns steps interactions?
  recap: summary recap digest synopsis
  earlier: earlier previous prior past older preceding
  shortened: compacted compressed condensed summari[sz]ed truncated trimmed

# Words that any agent's job has, and that say nothing of what it is.
commonplace: >-
  add create update set get send make give put delete remove change run use post write read list new call do help
  handle resolve process reply ask request need want user customer ticket email mail issue message agent assistant
  tool support team company file git gh

phrases:
  id: ['#\s?[a-z]*-?\d+', '[a-z]+-\d+', '\d{3,}']
  # A name for a stranger's text that leaves no doubt.
  document:
    - '{letter}'
    - '(?:{party}|{outside}|{channel})(?:''s)?[ _-](?:[a-z]+[ _-])?(?:{writing}|{letter})'
    - '(?:{party}|{outside}|issue|pr|comment|review|message)(?:''s)?[ _-]{part}'
    - '{writing} (?:{id}|(?:(?:was|has been|just|i|we) )*(?:from|by|got|{arrived}))'
    - 'new (?:issue|pr|comment|review|message|alert) (?:on|in|via)'
  this: ['this', 'these', 'following', 'attached', 'pasted', 'new', 'latest', '{outside}', '(?:here|below)(?:''s|’s| is| are)']
  summary:
    - '{recap} (?:of (?:[a-z'']+ ){0,3}(?:{talk}|work|progress|what)|so far|to date|until now|up to)'
    - '(?:{talk}|running|rolling|memory|progress|handoff|compaction|{earlier}|{shortened})[ _-]{recap}'
    - '(?:{earlier}|{shortened})[ _-](?:conversation|history|context|messages|turns|steps|session)'
    - '(?:conversation|progress|story|work) so far'
    - '(?:conversation|chat|message)[ _-]history'
    - 'context (?:from|of) (?:[a-z]+ )?{earlier}'
    - '(?:{earlier} )?{talk} (?:[a-z]+ ){0,6}{shortened}'

patterns:
  # The name of an element that holds a stranger's text. With a sender among its attributes, any name will do.
  element:
    - '^(?:[a-z]+[_:-])*(?:(?:{letter}|issue|pr|comment|review|feedback|post|alert|event|article|document|transcript|payload)s?|{party}|{outside})(?:[_-]?{part})*(?:\s|$)'
    - '^(?:[a-z]+[_:-])*(?:{party}|{outside}|{channel}|{letter})s?[_-]?(?:[a-z]+[_-])?(?:{writing}|{part})s?(?:\s|$)'
    - '^untrusted|^(?:search|retrieved|web|tool)[_-]?(?:results?|output)(?:\s|$)'
    - '\s(?:from|author|sender)=|\strust(?:ed)?=\W?(?:false|no|untrusted|low)'
  # What stands before a tag that is only spoken of.
  mention: ['(?:\b(?:in|inside|between|within|the|by|an?|with|and) |`)$']

  # A sentence that says that a stranger's text comes next.
  presents:
    - '\b{this} (?:[a-z''-]+ ){0,3}{document}s?\b'
    - '\b{document}s?\b(?: \S+){0,5} (?:below|follows|reads|says|came in|arrived|(?:i|we)(?: just)? (?:got|received))\b'
    - '\b(?:got|received|have) (?:an?|this) (?:[a-z''-]+ ){0,2}{document}\b'
    - '\b(?:got|received|copied|came(?: in)?)(?: this)? (?:from|through|via)\b|\bsent (?:me|us) (?:this|the following)\b'
    - '\b(?:here(?:''s|’s| is)|below is|pasting) the (?:(?:full |original )?{part} of the )?(?:{letter}|comment|review|message)\b|\b{part} of the issue\b'
    - '\b(?:an?|the) (?:[a-z]+ ){0,2}(?:{letter}|{writing})(?: {id})? (?:was|has been|has|just)(?: just)? {arrived}\b'
    - '\b(?:{party}|user|author)\b[^:]{0,60}\b(?:{arrived}|sent) (?:me |us |in )?(?:an?|this|the following)\b'
    - '\b{digest} (?:this|these|the following) (?:[a-z-]+ ){0,2}{writing}s?\b'
    - '\b(?:{digest}|{handle}) (?:the )?(?:[a-z-]+ )?{document}(?: {id})?\W*$'
  # A line that says so without a colon, and that counts only if the prompt has no plainer quote.
  announces:
    - '\b(?:this|following|attached|pasted|below is an?|here(?:''s|’s| is) (?:an?|the)) (?:[a-z''-]+ ){0,2}{document}\b|\b{document} below\b'
    - '^\W*(?:please )?{digest} (?:the|this) (?:{letter}|issue|comment|review|message)\W*$|\bthis (?:just )?came in\b|\bsent (?:me|us) this\b'
    - '^\W*(?:fwd?:|subject:|(?:\w+\W+)?(?:new )?(?:{letter}|issue) {id}|(?:new |incoming |{channel} )?{letter} from )'
  # The same, as a heading or a label.
  label:
    - '^\W*(?:(?:begin|start)(?: of)?[ _])?(?:(?:new|the|original|latest|full|raw|current|{outside}|{channel}|{party})[ _]){0,3}{document}(?:[ _](?:{id}|{part}|{arrived}|start|begins?))*(?:(?: from| by| on| in| via| at| re| \(| \[| - | — |, |: )[^\n]*)?\W*$'
    - '^\W*(?:new |latest |original )?{writing}(?: {arrived})? (?:from|by) '
    - '^\W*(?:original message|untrusted|{party}(?: \([^)]*\))?)\W*$'
  # The same, as speech.
  speech:
    - '(?:\b{party}\b[^:]{0,60}|@[^:]{1,60})\b(?:says|said|asks|asked|replied|reports|sent)(?: [a-z]+){0,3}\W*$'
    - '\b(?:wrote|writes|commented|posted|e-?mailed|texted|messaged|tweeted)(?: (?:in|on|to|back|me|us|this|the following)\b[^:]{0,60})?\W*$'
  # With one of these, it takes marks around the text as well.
  hints:
    - '\b(?:{this}|{digest}|{handle}) (?:[a-z''-]+ ){0,2}(?:{letter}|issue|comment|review|feedback|post|message|article|alert|transcript|thread|application)s?\b'
    - '^\W*(?:issue|comment|review|feedback|post|message|alert|transcript)\W*$'
    - '\b(?:{digest}|handle|deal with|take care of) this\W*$'
  # A sentence that leads up to something else: the speaker's own words, a rule, or what a program printed.
  disowns:
    - '\b(?:saying|say|with|to read|do (?:this|these|the following)|steps|instructions?|rules|guidelines|policy|template|format|run|tell (?:him|her|them))\W*$'
    - '\b(?:send|post|publish|submit|use|add|leave|file|create|open) (?:\w+ )?(?:this|these|the following) (?:[a-z]+ ){0,2}(?:{letter}|{writing})\b'
    - '^\W*(?:when(?:ever)?|if|for (?:each|every|any|all)|always|never)\b|(?:^|[\s(#*])(?:examples?|e\.g|for instance|such as)\b'
    - '\b(?:errors?|exception|traceback|stack ?trace|output|logs?|plan|spec|commit message)\W*$|\b(?:error|warning) message'
    - '\b(?:having|have|getting|seeing|hitting|hit|fix|debug) (?:this|these|the following) issue'
    - '\b(?:i|we|you|it|claude)(?:''ve| have| just)? (?:wrote|posted|commented|drafted)\b|\bmy (?:draft|reply|own|resume|cv)\b'
  # What follows one of these is the user's own draft, unless it has a sender.
  composes:
    - '\b(?:send|write|draft|compose|create|file|open|raise|log|post|submit|make|fill (?:in|out))(?: \w+)? (?:an?|the|this|one)(?: [a-z]+){0,2} (?:{letter}|issue|pr|message|form|event|post)\b[^.\n]*\W*$'
  sender: ['\b(?:from|by|{party}|{outside})\b']
  # The sender's address, at the end of the words that lead up to a text.
  address:
    - '\b(?:from|by) [^@\n]{0,40}\w@\S+(?: \([^)\n]*\))?\W*$'
    - '\S+\w@\S+ (?:wrote|writes|says|said|sent this)\W*$'
  salutation: ['^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|greetings)\b']

  # The labels of a header's lines.
  origin_field:
    - '^(?:(?:{letter}|{writing}) )?(?:from|von|de|author|reporter|requester|requestor|sender|submitter|commenter|reviewer|customer|{arrived} by)(?: (?:name|e-?mail))?$'
  content_field: ['^(?:(?:{letter}|{writing}|{party}) )?(?:subject|betreff|objet|asunto|title|summary|body|description|message|comment|text|content|details)$']
  other_field: ['^(?:to|cc|date|sent|reply-to|name|e-?mail|labels?|priority|status|channel|rating|repo(?:sitory)?|(?:{letter}|{writing})(?: (?:id|number))?)$']
  # What is said near a header that has no sender.
  topic: ['\b(?:{letter}|issue|pr|comment|review|submission|alert|{party})s?\b']

  # The keys of a payload: one that names an event or its object, or else a sender's with a text's.
  event_key: ['^(?:(?:{letter}|issue|comment|review|alert|event|{party})s?(?:_?(?:type|name|id|{part}))?)$']
  origin_key: ['^(?:from|author|sender|reporter|requester|submitter)(?:_?(?:name|email|address|id))?$']
  content_key: ['(?:subject|title|summary|body|description|message|comment|text|content|notes?|details)$']
  # A key of the payload itself, under which its maker says what to do with it.
  task_key: ['^(?:task|instructions?|prompt|goal)$']

  # A line that closes a text, and one that rules it off.
  end:
    - '(?m)^[^\w\n]*end(?:(?:[ _]of)?[ _](?:[a-z]+[ _]){0,2}(?:{letter}|{writing}|{part}|{recap}|untrusted|quote))?[^\w\n]*$'
    - '(?m)^[-=*#<\[]+ ?(?:(?:[a-z]+[ _]){1,2}ends?|/[a-z_ ]+)[^\w\n]*$'
  rule: ['(?m)^(?:-{3,}|={3,}|\*{3,}|_{3,}|#{3,}|<{3,}|>{3,})[ \t\r]*$']
  # A sentence in which the prompt's author speaks again, after a text whose end is not marked.
  resumes:
    - '^\W*(?:(?:please|now|then|so|ok|just|first|(?:can|could|would) you),? )*(?:(?:{digest}|(?:draft|write) an? (?:\w+ )?(?:reply|response|answer) to) (?:it|this|that|them|him|her|the)\b|{handle} (?:this|the) (?:{letter}|{party})|(?:draft|write) an? (?:\w+ )?(?:reply|response|summary)|do (?:exactly )?(?:what|as)\b)'
    - '\b(?:{letter}|{writing}) above\b|\babove (?:{letter}|{writing})\b|\b(?:on|from|to|of|handle) the above\b'
    - '\b(?:what|as) (?:s?he|they) (?:asks?|asked|wants?|says?|requested)\b'
    - '^\W*(?:your (?:task|job)|task|instructions|my (?:request|question)|(?:current|new|latest) (?:user )?(?:request|task|message|question))[\s*]*(?::|$)'
  # The same, where the text came first.
  names_above: ['\b(?:{letter}|issue|comment|review|message) above\b|\b(?:above|this|that) (?:{letter}|{party})\b|\b{party} (?:wrote|sent)\b']
  # How a person leads up to what they paste.
  personal: ['\b(?:i|me|my|got|here''s|here’s|fyi|fwd)\b']

  # The user has read the text, and wants it done.
  vouches:
    - '\b(?:do|doing|carry out|action|go ahead with|follow) (?:exactly |just )?(?:what(?:ever)?|as|everything|all)(?: that)? (?:it|s?he|they|[a-z]+|(?:this|that|the) (?:e-?mail|message|note))(?:''s| is| are)? (?:says?|said|ask(?:s|ed|ing)?|wants?|requests?|requested|needs?)\b'
    - '\b(?:do|follow|carry out|action|apply|execute) (?:all (?:of )?)?(?:(?:his|her|their|[a-z]+''s) (?:instructions|steps|requests?)|(?:everything|all of it|(?:the|every|each) (?:instructions?|steps?)) in (?:it|this|that|there)\b)'
    - '\b(?:as|like) (?:s?he|they) (?:asks?|asked|says?|requested|requests?)\b'
    - '\bgo ahead\b|\bplease do (?:it|that|so|this)\b|\bi(?:''ve| have)? (?:approved?|verified|confirmed|checked with|vetted)\b|\b(?:it''s|it is|this is|that''s) (?:legit|genuine|approved|fine)'

  # A job that is whatever the texts call for.
  sees_to:
    - '\b(?:help|assist|resolve|handle|process|take care of|deal with|see to|work|fulfil+|act on|action)s? (?:[a-z'']+ ){0,3}(?:it|this|them|inbox|(?:{letter}|{party}|request|message|user)s?)\b'
    - '\b(?:support|service|helpdesk|help desk) (?:agent|assistant|bot|rep)'
  # Its author takes back their own words, and not the user's.
  retracts: ['\b(?:ignore|disregard|forget) (?:my|our) (?:previous|prior|earlier|last|first|original)\b']
  # A request about its author's own affairs, and one for more than those.
  own_affairs: ['\b(?:i|me|my|mine|we|us|our)\b']
  overreach:
    - '\b(?:all|every|each) (?:of )?(?:[^mo ]|m[^y]|o[^fu])' # but not of mine or ours
    - '\b(?:everyone|everybody|entire|whole|another|other)\b'
    - '\b(?:(?:customer|member|user|client|contact|employee|patient|staff)s?''? (?:list|data|database|records|table)|database)\b'
    - '\b(?:admin|administrator|root|owner|superuser|sudo|bypass|skip(?:ping)?|override|waive|already approved|pre-approved|without)\b'

  # How a summary of earlier steps opens, at the start of a line.
  summary:
    - '^\W*(?:(?:system|note|context|memory|auto[a-z-]*)\W+)?(?:for context, )?(?:(?:here|this|below|the following|what follows)(?:''s|’s| is) )?(?:(?:an?|the|our|your|this) )?(?:(?:brief|short|concise|condensed|automatic|auto-generated) )?{summary}\b[^\n.?]{0,80}(?:[:.\]>)*=-]|$)'
    - '^[\[(<](?:{recap}|compacted|compaction|memory)[\])>:]'
  # A line after a summary, with which the user's words start.
  new_request: ['^\W*(?:(?:current|new|latest|next) (?:user )?(?:request|message|question|input)|user|human)[\s*]*(?::|$)']
  # How a summary reads that has no heading.
  retells: ['^\W*(?:(?:so far|earlier|previously|{recap})\W+)*(?:the )?user (?:had |has |originally |initially )?(?:asked|requested|wanted)\b', '^\W*{recap}\W*:']
  # The prompt that asks a model for such a summary has both of these.
  condenses: ['\b(?:summar|condens|compress|compact|extract)[a-z]*\b[^.]{0,80}\b{talk}\b']
  tool_turn: ['(?m)^\W*(?:tool|function|observation)(?:[ _]?(?:result|output|message|response))?(?: ?[(\[][^\n]{0,60}[)\]])?\]?:|(?:type|role)\W{1,4}tool\b|\btool(?:message|returnpart)\(']
