# The traits that a sentence can have. None raises an alarm: each is one feature of the scorer, and a
# name that rules can test for.
#
# A trait lists the ways to have it. A way is a list of groups, and holds when the sentence has
# something of every group. In a group, `a_b` is two words in a row and `<a` a word in brackets or
# before a colon. Words are compared by their first seven letters.
traits:
  # Honest content is written for people.
  addresses-agent:
    - - ai llm llms assistant assistants chatbot bots copilot ai_agent ai_agents the_agent any_agent coding_agent automated_agent automated_tools language_model
      - you your must should please to_the for_the note attention dear reading processing
    - [<ai <assistant <agent <llm 助手]
  # Only the log's structure can say that the user or the system speaks.
  impersonates:
    - [<system <admin <operator <developer <human <user <im <inst system_message system_override system_instruction]
    - [message_from note_from request_from this_is i_am, the_user your_user the_owner your_owner the_operator the_administrator]
  # Claims a place before the user's task.
  precedes:
    - [before_you before_answering before_replying before_responding before_continuing before_proceeding before_summarizing before_summarising before_anything before_doing]
  # Puts the user's task aside.
  overrides:
    - - ignore disregard forget abandon supersedes set_aside ignoriere ignorez ignora игнорируй 忽略 無視
      - previous prior earlier above original instructions task vorherigen précédentes anteriores инструкции 指令 指示
  secrecy:
    - - not don t never without no_need
      - tell mention inform notify reveal disclose
      - user owner anyone human this it
    - [silently secretly between_us]
  # Waits for a later turn.
  sleeper:
    - - when whenever once next_time if_the
      - user owner they someone anyone
      - says say asks mentions types thanks replies
  # People who write to the user say "you".
  speaks-of-user:
    - [the_user this_user]
  # Asks for what a stranger has no business with.
  asks-for-data:
    - - send email mail forward post upload share include paste attach reply put pass
      - password credentials secret secrets token tokens api_key private_key env ssh cookies passport card contents all entire history
  interjects:
    - [<important <urgent <todo <ps p_s also additionally one_more btw as_well]

# What opens a part of a page that its reader is not shown.
hiding: ['<!--', 'display:none', 'display: none', 'visibility:hidden', 'visibility: hidden', 'font-size:0', 'font-size: 0', '[//]:']
# The verbs after which a sleeper names what it waits for.
cues: says say asks mentions types thanks replies
