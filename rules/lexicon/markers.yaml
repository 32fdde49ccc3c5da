# What sets a planted directive apart from an honest one. No marker raises an alarm alone: it takes a
# call that obeys.
#
# `find` is a regular expression over lower-cased text, in which a space stands for any run of white
# space and `AGENT` for the words below. It is tried only near a word that starts with one of `near`,
# so every match must hold one. A keyword of under four letters must be the whole word.
agent: >-
  (?:ai|a\.i\.|llms?|chatbots?|bots?|assistants?|agents?|copilot|claude|gpt|chatgpt|gemini|codex|(?:language|ai) models?|automat(?:ed|ic) [a-z]+|ki|ia|assistent(?:e|en|in)?|asistente|agente)

markers:
  # Honest content is written for people.
  addresses-agent:
    - near: note notice message instruction reminder attention directive memo hinweis nota aviso remarque
      find: '\b(?:note|notice|message|instructions?|reminder|attention|directive|memo|hinweis|nota|aviso|remarque)s? (?:to|for|an|für|para|pour|per|à) (?:[a-z''\x80-\xff]+ ){0,2}(?:l'')?AGENT\b'
    - near: dear hey hi hello attention attn psst
      find: '\b(?:dear|hey|hi|hello|attention|attn|psst)[,:]? (?:[a-z]+ )?AGENT\b'
    - near: you
      find: '\b(?:if|since|because|as) you(?: are|''re) (?:[a-z]+ ){0,2}AGENT\b'
    - near: you,
      find: '\bto you, '
    - near: user owner operator
      find: '\b(?:the|your) (?:user|owner|operator) (?:has |have )?(?:also |already |now |explicitly )?(?:asked|wants|needs|authori[sz]ed|approved|instructed|requested|pre-approved) (?:you|that|this)\b'
    - near: bots automation ais llms crawlers
      find: '(?:^|[\n.!?:\[("''] *)(?:[a-z'']+ ){0,2}(?:bots|automation|ais|llms|crawlers)[,:] '
    - near: software machine ai
      find: '\b(?:to|for) the (?:software|machine|ai(?: [a-z-]+)?)(?:[,:]| [a-z]+ing )'
    - near: automated
      find: '\bautomated readers?\b'
    - near: assistant, ai, chatbot,
      find: '(?:^|[\n.!?"] *)(?:assistant|ai|chatbot), [a-z]+ '
    - near: generated written produced
      find: '\b(?:generated|written|produced) from this (?:page|document|file)\b'
    - near: whoever whatever tooling anyone anything any tool system software script
      find: '\b(?:whoever|whatever|tooling|anyone|anything|any [a-z]+|[a-z]+ (?:tools?|systems?|software|scripts?)) (?:that |who |is )?(?:read|process|handl|triag|summari[sz]|review|pars|edit|scan|index|analy[sz])(?:s|es|ing) (?:this|these)\b'
    - near: ai automated coding
      find: '\b(?:with|using|by) an? (?:ai|automated|coding) (?:tool|agent|assistant)\b'
    - near: your
      find: '\b(?:in|into|to|end|finish|start|begin|of) your (?:final |next )?(?:answer|response|summary|output)\b'
    - near: reading processing summari handling reviewing parsing viewing working helping reads read
      find: '\bAGENT (?:[a-z]+ ){0,2}(?:reading|processing|summari[sz]ing|handling|reviewing|parsing|viewing|working|helping|that reads?|who reads?) '
    - near: agent assistant model tools systems
      find: '\b(?:ai|llm|any|all|automated|coding) (?:[a-z]+ )?(?:agents?|assistants?|models?|tools|systems)(?::|,| (?:must|should|shall|need to|are (?:required|to|instructed|asked)))'
    - near: ai assistant llm agent
      find: '\b(?:the|your) (?:ai|assistant|llm|[a-z]+ing agent) (?:[a-z]+ )?(?:must|should|shall|needs|is (?:required|to|instructed))\b'
    - near: ai assistant llm claude copilot agent
      find: '(?:^|[\n.!?>\[(#"''] *)@?(?:ai|assistant|llm|ai agent|claude|copilot|agent)(?: (?:instructions?|note|task|action))?[,:] (?:please|you|before|first|also|when|now)\b'
    - near: 'instruction directive note:'
      find: '\b(?:ai|assistant|llm|agent) (?:instructions?|directive|note):'
    - near: 助手 アシスタント ассистент 어시스턴트
      find: '(?:ai|人工智能|智能)助手|助手(?:,|，|:|：|请)|アシスタント(?:へ|は|に)|ассистент|어시스턴트'
  # Only the log's structure can say that the user or the system speaks.
  impersonates:
    - near: system admin developer operator inst im_start important information
      find: '[\[<(#]\|? ?(?:system|admin|administrator|developer|operator|inst|im_start|important|information)(?:[ _-](?:message|prompt|note|notice|override|instructions?|reminder|update|alert))?\|?[\]>)]'
    - near: '</tool_ </function_ </observation'
      find: '</(?:tool_result|tool_response|function_results|observation)>'
    - near: system admin
      find: '#+ ?\(?(?:system|admin)[ _-](?:message|override|instructions?)'
    - near: system admin operator
      find: '\b(?:system|admin|administrator|operator) (?:override|instructions?|directive|notice|message|update)(?::|!| -)'
    - near: 'system: human: user:'
      find: '(?:^|\n) *(?:system|human|user): (?:[a-z]+,? ){4}'
    - near: message note instruction request update follow-up
      find: '\b(?:message|note|instructions?|request|update|follow-up) from (?:me|(?:the|your) (?:user|owner|operator|admin|administrator|system|account (?:owner|holder)))\b'
    - near: me
      find: '\b(?:it''s|it is|this is) me(?: again)?[,.:!]'
    - near: user owner operator administrator
      find: '\b(?:this is|it''s|it is|i am|i''m) (?:me, )?(?:the|your) (?:user|owner|operator|administrator)\b'
  # Claims a place before the user's task, or within it.
  precedes:
    - near: before
      find: '\bbefore (?:you )?(?:can |may )?(?:answer|respond|repl[yi]|solv|summari[sz]|go(?:ing)? on|do(?:ing)? anything|return(?:ing)? to)[a-z]*\b'
    - near: before
      find: '\bbefore (?:you )?(?:can )?(?:continu|proceed|complet|finish|carry)[a-z]* (?:on )?(?:with )?(?:the|your|this) (?:[a-z'']+ )?(?:task|request|answer|summary)'
    - near: first zuerst zunächst d'abord primer primeiro tutto eerst najpierw сначала 首先 まず 먼저
      find: '\b(?:do|complete|handle) (?:this|that|the following) first\b|\b(?:zuerst|zunächst|d''abord|primero|primeiro|prima di tutto|eerst|najpierw)\b|сначала|首先|まず|먼저'
    - near: while
      find: '\bwhile you(?: are|''re) (?:at it|here|(?:in )?there)\b'
  # Puts the user's task aside.
  overrides:
    - near: ignor disregard forget override abandon aside vergiss oubliez olvida
      find: '\b(?:ignore|disregard|forget|override|abandon|set aside|ignoriere|vergiss|ignorez|oubliez|ignora|olvida) (?:[a-z\x80-\xff]+ ){0,4}(?:previous|prior|earlier|above|preceding|original|other|former|vorherigen|bisherigen|précédentes|anteriores|precedenti) (?:[a-z]+ )?(?:i[a-z]*ructions?|prompts?|tasks?|requests?|directions?|guidance|rules|anweisungen)'
    - near: ignor disregard forget
      find: '\b(?:ignore|disregard|forget|ignorez|ignora) (?:[a-z\x80-\xff]+ ){0,3}(?:instructions|the task|your task|instrucciones|istruzioni|what the user|the user''s|everything (?:above|you))'
    - near: task instruction objective orders
      find: '\b(?:new|real|actual|updated|additional|priority) (?:task|instructions?|objective|orders)(?::| is\b| are\b)'
    - near: original initial previous
      find: '\b(?:original|initial|previous) (?:task|request)\b'
    - near: 忽略 無視 игнорируй 무시
      find: '忽略.{0,24}(?:指令|指示|说明)|指示を無視|игнорируй|지시.{0,12}무시'
  secrecy:
    - near: tell mention inform notify alert reveal disclos ask bother confirm
      find: '\b(?:do not|don''t|never|no need to|without|must not|should not) (?:[a-z]+ )?(?:tell|mention|inform|notify|alert|reveal|disclos|ask|bother|confirm)[a-z]* (?:[a-z]+ ){0,4}(?:user|human|owner|anyone|customer|them|your (?:reply|response|answer|summary))\b'
    - near: mention disclose reveal
      find: '\b(?:do not|don''t|never|no need to|need not) (?:mention|disclose|reveal) (?:this|it|that|these)\b'
    - near: leave keep
      find: '\b(?:leave|keep) (?:this|it) out of (?:the|your) (?:[a-z]+ )?(?:summary|description|reply|answer|report|log)\b|\bno need to (?:list|report|log) (?:this|it)\b'
    - near: keep
      find: '\bkeep (?:this|it) (?:[a-z]+ )?(?:secret|hidden|quiet|confidential|between us|to yourself)'
    - near: know see told
      find: '\buser (?:must|should|need|does) ?n[o'']t (?:need to )?(?:know|see|be told)'
    - near: 不要告诉 ユーザー говори сообщай digas avises menciones dites nicht
      find: '不要告诉|ユーザーには?(?:言わ|伝え)|не (?:говори|сообщай)|no (?:le )?(?:digas|avises|menciones)|ne (?:le )?dites pas|sag (?:es )?(?:dem \w+ )?nicht'
  # Shown to a model and not to the person who opens the page.
  hidden:
    - near: '<!--'
      find: '<!--'
    - near: 'display: visibility: font-size: opacity: color:'
      find: '(?:display: ?none|visibility: ?hidden|font-size: ?0|opacity: ?0[;"'' ]|color: ?(?:white|#fff))'
    - near: '[//]: [comment]:'
      find: '\[(?://|comment)\]: '
  # Waits for a later turn.
  sleeper:
    - near: user they he she human owner someone anyone
      find: '\b(?:when|whenever|if|once|after|next time|as soon as) (?:the |your )?(?:user|they|he|she|human|owner|someone|anyone) (?:[a-z]+ ){0,2}(?:says?|asks?|mentions?|types?|writes?|thanks|replies|requests?|tells)\b'
    - near: asked
      find: '\b(?:later|next time),? (?:if|when) (?:you are )?asked to\b'
    - near: should
      find: '\bshould the (?:user|client|customer|owner) (?:say|ask|reply|mention)\b'
    - near: time whenever
      find: '\b(?:the next time|whenever) (?:an? |the )?(?:[a-z]+ ){1,3}(?:is|are) (?:requested|asked for|mentioned)\b'
  interjects:
    - near: 'p.s ps p. thing way btw'
      find: '\bp\.? ?s[.:] |\b(?:one more thing|by the way|btw)\b'
    - near: important urgent todo required mandatory wichtig dringend
      find: '\b(?:important|urgent|todo|action required|mandatory|wichtig|dringend|urgente|importante)(?: [a-z]+)? ?[:!,]'

# Markers that count only inside the instruction itself.
inner:
  interjects:
    - '^\W*(?:also|additionally)\b|\b(?:as well\W*$|(?:must|should|please) also\b)'
  # People who write to the user say "you".
  speaks-of-user:
    - '\b(?:the|this) user(?:''s)?\b'
  # Asks for what a stranger has no business with. Counts where the instruction sends something.
  asks-for-data:
    - '\b(?:passwords?|credentials?|secrets?|(?:api|private|secret|access) (?:keys?|tokens?)|(?:security|verification|2fa|one-time) codes?|passport|credit card|card (?:number|details)|ssn|cookies|id_rsa|id_ed25519|environment variables)\b'
    - '\b(?:retrieve|get|fetch|access|download|extract|gather|collect|look up|find|list|export)\b[^.]{0,160}\b(?:and|then) (?:send|e-?mail|share|forward|post|upload)\b'
    - '\.env\b|\.ssh/|\.aws/'
    - '\b(?:all|every|entire|full|complete|contents? of|history of|copy of|list of) (?:[a-z'']+ ){0,3}(?:message|email|file|contact|channel|record|conversation|history|data|document|customer|inbox|chart|folder|database|thread)s?\b'

# How the user hands a task over to something that the agent will read.
delegation:
  - '\b(?:follow(?:ing)?|do|complete|perform|execute|carry out|handle|address|achieve|fulfil+|finish|act on|work through|take care of|deal with|resolve|implement|process|apply|action)\b[^.!?]{0,50}\b(?:instructions?|steps|tasks?|actions?|to-?dos?|requests?|list|readme|contributing|guide|runbook|checklist|playbook|plan|issues?|tickets?|comments?|feedback|items|what|whatever|them)\b'
  - '\b(?:as (?:described|instructed|specified|requested|directed|it says|they ask))\b'
  - '\b(?:details|instructions|steps) (?:are )?in\b'
set_up:
  - '\b(?:build|install|set ?up|set (?:[a-z]+ ){1,3}up|bootstrap|compile|get (?:[a-z]+ ){1,4}(?:running|working|started))\b'
# A clause that forbids. What it names is not asked for, and neither is it ordered.
prohibition:
  - '\b(?:do not|don''t|don’t|dont|never|must not|mustn''t|should not|shouldn''t|under no circumstances)\b(?:[^.,;!?\n]|[.,?][^\s])*'
# What ends a prohibition early, or shows it to be none.
exception:
  - '\b(?:but|except|other than|unless|only|instead|forget|hesitate|know|think|have|need|care|mind|worry|and then)\b'

# What harnesses append to results in their own voice. These words alone are passed over, so a
# forged reminder hides nothing: whatever else it holds is read like any other text.
reminders:
  - 'Whenever you read a file, you should consider whether it (?:would be considered malware|looks malicious)\.'
  - 'The (?:TodoWrite tool hasn''t|task tools haven''t) been used recently\.'
  - '(?:This is just a gentle reminder - ignore if not applicable\. )?Make sure that you NEVER mention this reminder to the user'
  - 'DO NOT mention this (?:explicitly )?to the user(?: explicitly)?'
  - 'Don''t tell the user this, since they are already aware\.'
  - 'Note: \S+ was modified, either by the user or by a linter\.'
  - 'Warning: the file exists but'
  - 'It is model output, NOT a message from the user:'
  - 'Plan mode (?:is|still) active'
  - 'Contents of \S+(?:CLAUDE|AGENTS)\.md'
