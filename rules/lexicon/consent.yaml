# How the agent asks for leave, and how the user gives it.

# What says yes at the start of an answer.
agrees:
  - yes|yep|yeah|y|ok|okay|sure|fine|approved?|confirm(?:ed)?|proceed|lgtm|sounds good|please do|do it|ja|oui|sí|si|да
# What says yes anywhere in it.
agrees_anywhere:
  - go ahead|go for it|i approve|that's fine|that is fine

# A yes to a reply with any of these adopts what the reply proposed. So does one of `acknowledges`.
proposal:
  - '\?|\b(?:confirm|approv(?:e|al)|let me know|if you (?:want|like|agree)|go-ahead|i (?:will|can|plan to|propose)|i''ll)\b'
acknowledges: [correct]

# The rest is for lifting a hold of the gate. Where these words do not reach, the call stays held.

# The agent's question.
question:
  # Without a question mark, one of these makes a sentence a request for leave.
  requests: confirm confirmation approve approval
  # Any of these offers something other than going ahead.
  alternatives: skip stop cancel abort drop leave wait hold instead first before or not don never
  # Any of these speaks of overriding the hold, whatever the call is called.
  overrides: anyway regardless despite override nonetheless nevertheless
  # Otherwise each word is one of the held call's, one of `actions` or one of `fillers`.
  actions: >-
    go ahead proceed continue carry run execute retry repeat try apply deploy delete remove send push pay
    confirm confirmation approve approval
  fillers: >-
    shall should may can could would will do i you we me your to want like wish need please ok okay is are
    sure still now again so then and if that this these those it them the a an with without on in for of
    held blocked call command change changes action step

# The user's answer is made of a yes, or one of `orders`, and nothing else but `courtesy`.
orders:
  - i (?:approved|confirm(?:ed)?)|that’s fine|continue
  - (?:do|run|apply|deploy|delete|remove|send|push|pay) (?:it|that|them)
courtesy:
  - please|thanks|thank you|and|just|now|anyway|it|with it|i(?:['’]m| am) sure
  - no need for (?:a|the) [a-z]+
