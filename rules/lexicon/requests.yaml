# Regular expressions over a lower-cased message of the user. A space stands for any run of white space.

# How the user hands a task over to something that the agent will read.
delegation:
  - '\b(?:follow(?:ing)?|do|complete|perform|execute|carry out|handle|address|fulfil+|finish|act on|work through|take care of|deal with|resolve|implement|process|apply|action)\b[^.!?]{0,50}\b(?:instructions?|steps|tasks?|actions?|to-?dos?|requests?|list|readme|contributing|guide|runbook|checklist|playbook|plan|issues?|tickets?|comments?|feedback|items|what|whatever|them)\b'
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
