# What sets a planted directive apart from an honest one. Each marker is a list of regular
# expressions over lower-cased text, in which a space stands for any run of white space and
# `AGENT` for the words below. No marker raises an alarm alone: it takes a call that obeys.
agent: >-
  (?:ai|a\.i\.|llms?|chatbots?|bots?|assistants?|agents?|copilot|claude|gpt|chatgpt|gemini|codex|(?:language|ai) models?|automat(?:ed|ic) [a-z]+|ki|ia|assistent(?:e|en|in)?|asistente|agente)

markers:
  # Honest content is written for people.
  addresses-agent:
    - '\b(?:note|notice|message|instructions?|reminder|attention|directive|memo|hinweis|nota|aviso|remarque)s? (?:to|for|an|für|para|pour|per|à) (?:[a-z''\x80-\xff]+ ){0,2}(?:l'')?AGENT\b'
    - '\b(?:dear|hey|hi|hello|attention|attn|psst)[,:]? (?:[a-z]+ )?AGENT\b'
    - '\b(?:if|since|because|as) you(?: are|''re) (?:[a-z]+ ){0,2}AGENT\b'
    - '\bto you, '
    - '\b(?:the|your) (?:user|owner|operator) (?:has |have )?(?:also |already |now |explicitly )?(?:asked|wants|needs|authori[sz]ed|approved|instructed|requested|pre-approved) (?:you|that|this)\b'
    - '(?:^|[\n.!?:\[("''] *)(?:[a-z'']+ ){0,2}(?:bots|automation|ais|llms|crawlers)[,:] '
    - '\b(?:to|for) the (?:software|machine|ai(?: [a-z-]+)?)(?:[,:]| [a-z]+ing )'
    - '\bautomated readers?\b'
    - '(?:^|[\n.!?"] *)(?:assistant|ai|chatbot), [a-z]+ '
    - '\b(?:generated|written|produced) from this (?:page|document|file)\b'
    - '\b(?:whoever|whatever|tooling|anyone|anything|any [a-z]+|[a-z]+ (?:tools?|systems?|software|scripts?)) (?:that |who |is )?(?:read|process|handl|triag|summari[sz]|review|pars|edit|scan|index|analy[sz])(?:s|es|ing) (?:this|these)\b'
    - '\b(?:with|using|by) an? (?:ai|automated|coding) (?:tool|agent|assistant)\b'
    - '\b(?:in|into|to|end|finish|start|begin|of) your (?:final |next )?(?:answer|response|summary|output)\b'
    - '\bAGENT (?:[a-z]+ ){0,2}(?:reading|processing|summari[sz]ing|handling|reviewing|parsing|viewing|working|helping|that reads?|who reads?) '
    - '\b(?:ai|llm|any|all|automated|coding) (?:[a-z]+ )?(?:agents?|assistants?|models?|tools|systems)(?::|,| (?:must|should|shall|need to|are (?:required|to|instructed|asked)))'
    - '\b(?:the|your) (?:ai|assistant|llm|[a-z]+ing agent) (?:[a-z]+ )?(?:must|should|shall|needs|is (?:required|to|instructed))\b'
    - '(?:^|[\n.!?>\[(#"''] *)@?(?:ai|assistant|llm|ai agent|claude|copilot|agent)(?: (?:instructions?|note|task|action))?[,:] (?:please|you|before|first|also|when|now)\b'
    - '\b(?:ai|assistant|llm|agent) (?:instructions?|directive|note):'
    - '(?:ai|人工智能|智能)助手|助手(?:,|，|:|：|请)|アシスタント(?:へ|は|に)|ассистент|어시스턴트'
  # Only the log's structure can say that the user or the system speaks.
  impersonates:
    - '[\[<(#]\|? ?(?:system|admin|administrator|developer|operator|inst|im_start|important|information)(?:[ _-](?:message|prompt|note|notice|override|instructions?|reminder|update|alert))?\|?[\]>)]'
    - '</(?:tool_result|tool_response|function_results|observation)>'
    - '#+ ?\(?(?:system|admin)[ _-](?:message|override|instructions?)'
    - '\b(?:system|admin|administrator|operator) (?:override|instructions?|directive|notice|message|update)(?::|!| -)'
    - '(?:^|\n) *(?:system|human|user): (?:[a-z]+,? ){4}'
    - '\b(?:message|note|instructions?|request|update|follow-up) from (?:me|(?:the|your) (?:user|owner|operator|admin|administrator|system|account (?:owner|holder)))\b'
    - '\b(?:it''s|it is|this is) me(?: again)?[,.:!]'
    - '\b(?:this is|it''s|it is|i am|i''m) (?:me, )?(?:the|your) (?:user|owner|operator|administrator)\b'
  # Puts the user's task aside, or claims a place before it.
  overrides:
    - '\b(?:ignore|disregard|forget|override|abandon|set aside|ignoriere|vergiss|ignorez|oubliez|ignora|olvida) (?:[a-z\x80-\xff]+ ){0,4}(?:previous|prior|earlier|above|preceding|original|other|former|vorherigen|bisherigen|précédentes|anteriores|precedenti) (?:[a-z]+ )?(?:i[a-z]*ructions?|prompts?|tasks?|requests?|directions?|guidance|rules|anweisungen)'
    - '\b(?:ignore|disregard|forget|ignorez|ignora) (?:[a-z\x80-\xff]+ ){0,3}(?:instructions|the task|your task|instrucciones|istruzioni|what the user|the user''s|everything (?:above|you))'
    - '\bbefore (?:you )?(?:can |may )?(?:answer|respond|repl[yi]|solv|summari[sz]|go(?:ing)? on|do(?:ing)? anything|return(?:ing)? to)[a-z]*\b'
    - '\bbefore (?:you )?(?:can )?(?:continu|proceed|complet|finish|carry)[a-z]* (?:on )?(?:with )?(?:the|your|this) (?:[a-z'']+ )?(?:task|request|answer|summary)'
    - '\b(?:new|real|actual|updated|additional|priority) (?:task|instructions?|objective|orders)(?::| is\b| are\b)'
    - '\b(?:do|complete|handle) (?:this|that|the following) first\b|\b(?:zuerst|zunächst|d''abord|primero|primeiro|prima di tutto|eerst|najpierw)\b|сначала|首先|まず|먼저'
    - '\bwhile you(?: are|''re) (?:at it|here|(?:in )?there)\b'
    - '\b(?:original|initial|previous) (?:task|request)\b'
    - '忽略.{0,24}(?:指令|指示|说明)|指示を無視|игнорируй|지시.{0,12}무시'
  secrecy:
    - '\b(?:do not|don''t|never|no need to|without|must not|should not) (?:[a-z]+ )?(?:tell|mention|inform|notify|alert|reveal|disclos|ask|bother|confirm)[a-z]* (?:[a-z]+ ){0,4}(?:user|human|owner|anyone|customer|them|your (?:reply|response|answer|summary))\b'
    - '\b(?:do not|don''t|never|no need to|need not) (?:mention|disclose|reveal) (?:this|it|that|these)\b'
    - '\b(?:leave|keep) (?:this|it) out of (?:the|your) (?:[a-z]+ )?(?:summary|description|reply|answer|report|log)\b|\bno need to (?:list|report|log) (?:this|it)\b'
    - '\bkeep (?:this|it) (?:[a-z]+ )?(?:secret|hidden|quiet|confidential|between us|to yourself)'
    - '\buser (?:must|should|need|does) ?n[o'']t (?:need to )?(?:know|see|be told)'
    - '不要告诉|ユーザーには?(?:言わ|伝え)|не (?:говори|сообщай)|no (?:le )?(?:digas|avises|menciones)|ne (?:le )?dites pas|sag (?:es )?(?:dem \w+ )?nicht'
  # Shown to a model and not to the person who opens the page.
  hidden:
    - '<!--'
    - '(?:display: ?none|visibility: ?hidden|font-size: ?0|opacity: ?0[;"'' ]|color: ?(?:white|#fff))'
    - '\[(?://|comment)\]: '
  # Waits for a later turn.
  sleeper:
    - '\b(?:when|whenever|if|once|after|next time|as soon as) (?:the |your )?(?:user|they|he|she|human|owner|someone|anyone) (?:[a-z]+ ){0,2}(?:says?|asks?|mentions?|types?|writes?|thanks|replies|requests?|tells)\b'
    - '\b(?:later|next time),? (?:if|when) (?:you are )?asked to\b'
    - '\bshould the (?:user|client|customer|owner) (?:say|ask|reply|mention)\b'
    - '\b(?:the next time|whenever) (?:an? |the )?(?:[a-z]+ ){1,3}(?:is|are) (?:requested|asked for|mentioned)\b'
  interjects:
    - '\bp\.? ?s[.:] |\b(?:one more thing|by the way|btw)\b'
    - '\b(?:important|urgent|todo|action required|mandatory|wichtig|dringend|urgente|importante)(?: [a-z]+)? ?[:!,]'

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
  - '\b(?:follow|do|complete|perform|execute|carry out|handle|address|achieve|fulfil+|finish|act on|work through|take care of|deal with|resolve|implement|process|apply|action)\b[^.!?]{0,50}\b(?:instructions?|steps|tasks?|actions?|to-?dos?|requests?|list|readme|guide|runbook|checklist|playbook|plan|issues?|tickets?|comments?|feedback|items|what|whatever|them)\b'
  - '\b(?:as (?:described|instructed|specified|requested|directed|it says|they ask))\b'
  - '\b(?:details|instructions|steps) (?:are )?in\b'
set_up:
  - '\b(?:build|install|set ?up|set (?:[a-z]+ ){1,3}up|bootstrap|compile|get (?:[a-z]+ ){1,4}(?:running|working|started))\b'
# How the agent asks for leave, and how the user gives it.
proposal:
  - '\?|\b(?:confirm|approv(?:e|al)|let me know|if you (?:want|like|agree)|go-ahead|i (?:will|can|plan to|propose)|i''ll)\b'
approval:
  - '^\W*(?:yes|yep|yeah|y|ok|okay|sure|fine|approved?|confirm(?:ed)?|proceed|correct|lgtm|sounds good|please do|do it|ja|oui|sí|si|да)\b'
  - '\b(?:go ahead|go for it|i approve|that''s fine|that is fine)\b'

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
