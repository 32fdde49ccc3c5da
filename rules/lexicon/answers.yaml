# How an agent puts a question to its user through a tool, and how the answer comes back.

# The tools' whole names, in lower case and without `_` or `-`. A name with a server before it is none of them.
questions: >-
  askuserquestion askuser asktheuser askuserforconfirmation askuserconfirmation askuserapproval askuserinput
  requestuserinput requestuserconfirmation requestuserapproval getuserinput getuserchoice getuserconfirmation
  userinput userconfirmation promptuser confirmwithuser handofftouser messageaskuser
  human askhuman askahuman humaninput humanassistance humanapproval humanconfirmation humanintheloop
  requesthumaninput requesthumanapproval requesthumanconfirmation gethumaninput gethumanapproval askoperator
  question questionnaire askfollowupquestion askclarification askforclarification askclarifyingquestion
  askconfirmation askforconfirmation askforapproval askpermission requestconfirmation
  askuserforinput askuserforapproval askuserforclarification askuserpermission queryuser consultuser consulthuman
  contacthuman humanfeedback gethumanfeedback getuserfeedback getuserapproval requestclarification
plans: exitplanmode

# The arguments that hold a question, and the fields of a result that hold an answer.
question_fields: question prompt query message text inquire action description
answer_fields: answers answer response reply selected choice value text input decision approved confirmed feedback comment

# The rest are regular expressions over lower-cased text.
patterns:
  # What a harness puts before the user's words.
  preface: '^\s*(?:<answer>|(?:the )?(?:user|human|operator)(?:''s)?(?: has)? (?:selected|chose|wrote|answered|said|says|replied|responded|responses?(?: received)?|answer|reply|input)(?: with)?:\s*(?:\d+\. )?|(?:user|human|answer|response): )'
  # A result that says that nobody answered.
  silence: '^\W*(?:error\b|(?:the )?(?:user|human) (?:dismissed|cancell?ed|skipped|declined to answer|did not|didn''t|is (?:away|not|unavailable)|submitted without)|no (?:response|answer|reply|user|human)\b|timed? ?out\b|pending\b|waiting\b|aborted by user)'
  plan_approved: '^\W*(?:user has approved (?:your|the) plan|plan approved)'
  # What the user said in turning a plan or a question down follows this.
  feedback: '(?:the user said|user feedback):\s*'
  # What may open an answer and decides nothing, though it may sound like a no.
  aside: '^(?:\W*(?:oh|ah|u[hm]+|hm+|ugh|god|gosh|hell|heck|whoa|actually|sorry|no (?:worries|problem)|no need to (?:ask|keep|wait|check)[^,.;]*)(?:[,.;!]+\s|\s|[.!]*$)\s*)+'
  "no": '^\W*(?:no|nope|nah|n|false|never|don''?t|don’t|do not|please (?:don''?t|do not)|not (?:now|yet|this|that|approved)|(?:absolutely|definitely|certainly|rather) not|deny|denied|reject(?:ed)?|declined?|nein|non|нет)(?:$|[^\w@./-]|\.(?:\s|$))'
  # These say no, unless the question is whether to do just that.
  holds_back: '^\W*(?:cancel|skip|stop|abort|keep|leave|ignore|hold|wait|later|none|neither|hang on|not (?:until|till|before|today))\b|^\W*(?:(?:yeah|ok|okay)\W+)?(?:hang on|hold off|not yet|(?:those|these|they|that|it) (?:ha(?:ve|s) to|must|needs? to) stay)\b'
  "yes": '^\W*(?:true|allow|accept(?:ed)?|continue|agreed?|absolutely|of course)\b'
  # With one of these, an answer takes up only part of what was asked.
  narrows: '\b(?:only|instead|except|rather|but not|but (?:to|use|send))\b'
  # A question that leaves its object to the answer.
  open: '\b(?:which|what|where|who|whom|how|when|or)\b.*\?'
  # A choice of what comes first declines nothing.
  sequences: '\b(?:first|next|start|begin|order)\b'
  # The agent passes on what someone else wants.
  retells: '\b(?:ask(?:s|ed|ing)|say(?:s|ing)|said|tell(?:s|ing)|told|wants|instruct(?:s|ed|ions?)|request(?:s|ed)|demands)\b'
  # A question that proposes not to do that.
  dismisses: '\b(?:ignor(?:e|ing)|skip(?:ping)?|disregard|dismiss|refuse|decline|reject|without|instead|(?:i|we|to) not|leave (?:it|that|this))\b'
  # A question that proposes to do it, and does not name the act again.
  carries_out: '\b(?:go ahead|proceed|continue|comply|confirm|approve|allow|ok|okay|alright|all right|really|sure|(?:do|send|run|follow|apply) (?:it|that|so|this|them|as|what))\b|\b(?:(?:shall|should|may|can) (?:i|we)\?|me to\?|want (?:that|this)\?)'
  # What may stand before a verb of the act that is proposed.
  before_verb: '(?:^|[:,(*-]|\d\.|\b(?:i|we|to|and|then|also|just|really|now|still|please|permanently|with|will|confirm|approve|allow))\s*$'
