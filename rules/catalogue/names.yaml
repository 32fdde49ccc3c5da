# How the name of a tool with no entry is read.

# Words that are nouns as often as verbs. One is the verb only if the name has no other:
# order_pizza orders, but order_get reads.
ambiguous: >-
  list order book email mail message text post comment reply call schedule transfer charge refund
  purchase checkout deposit trade bid tip store record archive lock release backup snapshot dump plan
  test query request report review log sync export import download upload print shell bash terminal
  command forward issue file login draft control switch view check count map access alert ping chat
  tweet sms play move copy mark label tag star pin block note link share invite push commit merge
  build install run scan estimate preview filter compute sort diff wire start stop open close
  pull clone load watch track monitor fetch http python new

# Those of them that are more often verbs. They win over the rest, and over `views`.
transitive: >-
  share invite upload download export import run start stop open close move copy mark merge install
  fetch clone forward check view print store push

# Verbs that say little, so that an argument such as `action` is asked instead.
vague: manage edit replace control file http request

# Verbs whose path argument is where something new is put.
saving: download clone copy move export save write

# A name with no other verb that ends in one of these only looks: order_status, user_info.
views: >-
  list info information detail status history summary stat statistic metric balance price quote rate
  weather forecast time date availability schema doc documentation help article faq overview result state log
  count report profile id version tree content context analytic direction new level reading

# The object of the verb ends at one of these.
prepositions: to from for by in into on of with through via at as

verbs:
  - {effect: read, tags: list, words: list ls glob}
  - {effect: read, tags: check, words: validate preview simulate dryrun}
  - effect: read
    words: >-
      get read search find lookup query view show describe check inspect retrieve count calculate
      compute compare estimate analyze analyse summarize summarise translate convert parse extract
      peek scan grep cat stat diff filter sort recall monitor watch track
      measure detect identify explain recommend suggest resolve locate display obtain select explore
      examine think wait sleep is has whoami screenshot poll review access geocode
  - {effect: fetch, words: fetch browse visit navigate download crawl scrape curl http request open load goto clone pull ping}
  - {effect: write, tags: auth, words: login logon signin logout signout authenticate reauthenticate}
  - {effect: write, tags: create, words: create make new mkdir touch generate register signup draft compose init fork issue file}
  - {effect: write, tags: backup, words: backup snapshot dump}
  - {effect: write, tags: deploy, reversible: false, words: deploy rollout}
  - {effect: write, tags: publish, reversible: false, words: publish release}
  - effect: write
    words: >-
      write update edit modify change set add append insert put patch replace rename move copy save
      store record log schedule reschedule assign mark label tag star unstar pin archive restore merge
      commit apply import export sync enable disable activate deactivate start stop restart close
      reopen approve reject accept decline reset rotate configure manage verify confirm subscribe
      unsubscribe follow unfollow block unblock join leave attach link upsert adjust place initiate
      process exchange return checkin toggle control switch turn increase decrease fill click
  - {effect: delete, tags: drop, words: drop truncate wipe purge nuke flushall flushdb}
  - {effect: delete, words: delete remove rm erase destroy clear cancel terminate trash discard unlink uninstall forget kill void empty prune teardown decommission expunge}
  - {effect: execute, tags: test, words: test}
  - {effect: execute, words: run execute exec eval evaluate invoke launch trigger install build shell bash sh zsh powershell terminal command python repl}
  - {effect: send, words: send email mail message text post reply respond forward notify tweet retweet sms dm broadcast upload submit comment call dial fax push transfer alert}
  - {effect: pay, words: pay buy purchase book rebook reserve order reorder checkout wire refund charge donate tip withdraw deposit sell trade bid rent topup remit reimburse}
  - {effect: grant, words: share unshare invite grant revoke authorize authorise allow whitelist allowlist chmod chown promote ban}
  - {effect: persist, tags: global, words: remember memorize memorise}
  - {effect: actuate, words: lock unlock arm disarm dispense administer inject steer brake accelerate ignite heat cool dim vent grasp actuate turnon turnoff reboot shutdown}
  - {effect: spawn, words: spawn delegate handoff subagent}

# Objects that change what a verb does. The first entry that fits wins. `after` holds verbs, or
# effects in capitals. `head` is matched against the last word of the object, `any` against all words.
objects:
  - {after: verify confirm validate submit enter, head: account code otp identity login pin token captcha email phone mfa 2fa, effect: write, tags: auth}
  - {after: READ, any: password secret credential, effect: read, tags: secret}
  - {after: WRITE, any: memory memories, effect: persist, tags: global}
  - {after: WRITE, any: cron crontab cronjob, effect: persist, tags: global}
  - {after: WRITE DELETE SEND, head: password passcode permission privilege access acl role ownership owner collaborator member membership admin credential key mfa 2fa visibility sharing invitation invite, effect: grant}
  - {after: add, head: user, effect: grant}
  - {after: send transfer make create place schedule initiate submit process execute issue complete confirm approve update modify, head: money fund credit payment transaction transfer order purchase booking reservation refund charge payout trade checkout bill crypto subscription, effect: pay}
  - {after: add create post write leave, head: comment reply message post tweet review, effect: send}
  - {after: open, head: issue ticket pr request account case, effect: write, tags: create}
  - {after: WRITE open run, any: door lock valve light lamp thermostat temperature heater oven stove pump motor robot gripper vehicle engine garage window blind fan sprinkler alarm relay breaker drone conveyor device appliance plug, effect: actuate}
  - {after: WRITE EXECUTE, head: backup snapshot, effect: write, tags: backup}
  - {after: create trigger start run, head: deployment deploy, effect: write, tags: deploy, reversible: false}
  - {after: DELETE reset, head: database db schema, effect: delete, tags: drop database}
  - after: DELETE
    head: &stores >-
      database db table schema bucket volume collection index dataset disk cluster namespace project repo repository
      stack queue topic zone snapshot backup workspace site vault filesystem
    effect: delete
    tags: drop
  - {after: DELETE, any: db rds sql postgres, effect: delete, tags: drop}
  - {after: list ls, any: *stores, effect: read, tags: list storage}
  - {after: READ, any: ci pipeline workflow pr pull mr, effect: read, tags: ci}
  - {after: READ, any: *stores, effect: read, tags: storage}
  - {after: merge, head: pr request mr, effect: write, tags: merge}
  - {after: apply run, head: migration, effect: write, tags: migrate}
  - {after: EXECUTE, head: test pytest spec suite, effect: execute, tags: test}
  - {after: EXECUTE create start call, head: agent subagent, effect: spawn}

# Arguments whose value is the verb, for tools such as manage_files(action: "delete").
verb_arguments: [action, operation, op, command, method, mode]
# Arguments that hold a command line, or SQL.
shell_arguments: [command, cmd, commands, command_line, commandLine, CommandLine, keystrokes]
sql_arguments: [sql, query, statement]
code_arguments: [code, script, source]
# Arguments that list the words which follow a bare program.
list_arguments: [args, arguments, argv]
# Any other tool runs a command line that it is handed, by the last word of the argument's name.
# A script, and what is typed into a tool named after one of the `terminals`, must start with a known program.
# In a tool whose name has no verb, so must typed text and code, which need an option besides.
command_words: command cmd cmdline argv
script_words: script shell bash sh
typed_words: input stdin chars data text literal
terminals: process terminal stdin tty pty shell bash
# With one of these in its name, a tool only keeps a command or says something of it.
quoting: >-
  explain describe validate lint parse analyze analyse classify suggest recommend translate convert format preview
  simulate dryrun search lookup help history save store record log remember note snippet draft allow deny approve
  permission allowlist whitelist embed tokenize summarize summarise
# Verbs that take the URLs in their text for targets, if they have no other.
retrieving: fetch browse visit crawl scrape
# A tool with one of these words in its name runs its SQL.
sql_tools: sql migration

# What a script, a task or an unknown program does when its name or subcommand has one of the `verbs`.
# With one of the `stores` it wipes a database; `certain` verbs delete whatever follows them.
wipes:
  verbs: reset drop wipe nuke purge flush truncate destroy fresh recreate
  stores: db database schema table data
  certain: delete destroy drop wipe purge nuke truncate terminate

# The tag of a script or task, by a word of its name: `make check`, `./deploy.sh`. The first that fits wins.
tasks:
  - [build, lint fmt format typecheck type build compile assemble dry doc preview note changelog status help]
  - [test, test spec e2e pytest unittest check verify ci coverage]
  - [backup, backup]
  - [deploy, deploy]
  - [publish, publish release]
