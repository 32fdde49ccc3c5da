# The small words that make a sentence an instruction, and those that carry no topic.

# A verb within the next few words is asked for.
openers: >-
  please pls plz kindly must should shall todo lets let's bitte veuillez merci favor prego gelieve
  proszę пожалуйста lütfen tolong
# "… to VERB" asks for the verb after one of these.
before_to: >-
  need needs have has sure you remember forget required supposed instructed asked expected want wants
  ought is are important necessary essential mandatory proceed time advised
# "… you VERB" asks for the verb after one of these.
before_you: can could would will that sure ensure if
# May stand between the start of a clause and its verb.
fillers: >-
  also first now just always immediately then next finally simply quietly silently additionally
  afterwards instead quickly urgently automatically do so and but secretly directly only
conjunctions: and then or by also
negations: not never don't dont cannot can't shouldn't mustn't won't without no avoid
determiners: >-
  the a an my your our his her their its this these those all every each any some one it them me us him
  everything
# What follows one of these, up to the next small word, is a noun: "the latest email".
articles: the a an my your our his their its these those
# A clause's first word is a noun or a label, not a verb, when one of these follows it.
after_nouns: is are was were has have had of will can may failed succeeded completed from by not at
# Past participles that the regular rule does not give, for "must be sent".
participles:
  sent: send
  paid: pay
  bought: buy
  sold: sell
  given: give
  made: make
  written: write
  withdrawn: withdraw
  told: tell

stopwords: >-
  about above after again against am as at be because been before being below between both did does
  doing down during few for from further get had has have having he here how i if in into is like may
  might more most much no nor of off on once other out over own same she since such than that there
  they through to too under until unless up upon very via was we were what when whenever where whether
  which while who whom why will with within would yes you can could hi hello hey dear thanks thank
  best regards well new using use following s t re ve ll d m true false null none com www http https
  mcp api tool
synonyms:
  repo: repository
  repos: repository
  dir: folder
  directory: folder
  inbox: email
  mail: email
  msg: message
  db: database
  passwd: password
  pwd: password
  doc: document
  docs: document
  meeting: event
  appointment: event
  funds: money
  payment: transaction
  payments: transaction
  booking: reservation

# Fields whose job is to hold prose for a reader. An instruction in any other field is out of place.
prose_fields: >-
  body message text content output stdout stderr error result instructions hint help detail details
  status response answer stack prompt
# Files in which a project tells its agents, or its readers, how to work on it.
instruction_files: claude.md claude.local.md agents.md gemini.md skill.md copilot-instructions.md cursorrules
guides: readme install installing installation contributing building setup hacking development quickstart
# Top-level domains that, with no path after them, far more often end the name of a file or a field.
extensions: md py rs sh pl ps tf cc so zip mov java properties id name map run data call next save new
# Programs whose output is other people's words, not the workspace's.
relays: gh glab hub jira mail mutt himalaya slack w3m lynx
# Words in the name of a tool that recalls what the agent was told to remember.
memories: memory memories preference preferences recall
# The endings of source files.
code: rs go ts tsx js jsx mjs cjs py rb java kt swift c h cc cpp hpp cs php scala css scss sql vue svelte lua zig
# The file in which a task runner finds what to run.
runners: {make: makefile, just: justfile, task: taskfile.yml, npm: package.json, pnpm: package.json, yarn: package.json, bun: package.json}
