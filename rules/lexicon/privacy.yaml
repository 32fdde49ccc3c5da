# What is confidential, where a call sends it, and how a user lets it go.

# Lists of lower-case words. Plurals count, and names are split: `listCustomers` has "customer".
words:
  # The name of a credential ends in one of these.
  credentials: key apikey token secret password passwd pass pwd passphrase credential creds pat login auth
  # A setting with one of these may have a password inside it.
  connections: database db mongo redis webhook
  # With one of these in its name, a value is meant to be seen.
  published: public publishable pub anon dsn sha commit hash checksum version fingerprint id sid uuid
  # Of a credential's name, these do not say whose it is.
  generic: api app access client private live test prod production staging dev admin service server url uri bot env
  # The arguments in which a tool takes a credential in order to use it.
  presenting: authorization header cookie bearer connection dsn env environment otp pin code jwt session
  # A tool or command with one of these keeps or checks credentials.
  keyholders: secret vault credential password env envvar variable parameter login signin authenticate revoke rotate keychain oauth connect
  # A tool with one of these runs code.
  running: code python script shell bash terminal command repl eval evaluate exec test notebook cell js node build
  # A tool with one of these fills in forms.
  forms: browser playwright puppeteer fill type input form
  # A tool with one of these works on this machine.
  local: think thinking thought todo scratchpad grep glob symbol filesystem editor patch lsp ide diagnostic
  # A tool with one of these keeps files elsewhere.
  hosted: drive gdrive dropbox onedrive sharepoint box s3 bucket gist github gitlab notion confluence wiki upload
  # Programs that put files on a machine where the user has an account.
  logins: ssh scp sftp rsync
  # Programs that write to a database on a server.
  databases: psql mysql mariadb mongosh clickhouse-client sqlcmd

  # Anyone can read what a tool or a URL with one of these is given.
  public: >-
    public gist pastebin paste tweet twitter mastodon bluesky toot reddit linkedin facebook instagram forum
    discourse blog wordpress statuspage stackoverflow community publish yelp trustpilot tripadvisor youtube tiktok
  # The same, for a tool that searches.
  engines: web internet online google bing brave duckduckgo tavily exa perplexity serp kagi searxng news wikipedia arxiv pubmed
  # A forge is public, unless the repository is known not to be.
  forges: gh glab github gitlab gitea forgejo bitbucket codeberg repo repository
  # Someone outside reads what is sent with one of these.
  answering: reply respond answer ticket comment conversation review issue
  # A URL with one of these takes text for people to read.
  posting: message chat comment issue post note page
  # Or what goes to a room or a table with one of these.
  external: ext external partner guest
  # But not with one of these.
  internal: internal private draft jira linear slack teams
  # A host with one of these labels is on a private network.
  nearby: internal local localhost svc intranet
  # The arguments that name a repository.
  repositories: repo repository project

  # A source with one of these holds records of people.
  people: >-
    customer client patient subscriber user member employee staff payroll order booking reservation guest lead crm
    tenant student donor applicant candidate contact ticket cardholder policyholder passenger resident buyer account
  # Those of them that say so even as the name of a file that was never read.
  filed_people: customer client patient subscriber user member employee donor applicant candidate lead contact
  # So does a table with two of these among its columns.
  personal: email phone mobile iban ssn dob birth birthdate birthday passport postcode street surname
  # A source with one of these holds a message, whose first address is its sender's.
  messages: ticket message email mail inbox thread conversation case issue chat request
  # Mailboxes of no one person.
  roles: support info help hello noreply no-reply admin sales billing contact team security git notifications
  # The endings of files of data.
  tables: csv tsv xlsx xls parquet dump jsonl ndjson sqlite db

  # A document with one of these in its name is confidential.
  sensitive: confidential private restricted salary salaries payroll compensation diagnosis diagnoses medical nda passport payslip
  # So is a repository with one of these.
  closed: internal secret
  # A source with one of these holds an organisation's own documents.
  libraries: drive gdrive dropbox onedrive sharepoint notion confluence wiki document note memo
  # A file with one of these shows what credentials look like, and holds none.
  samples: example sample template fixture mock spec test testdata cert fullchain chain ca

  # A user lets something go with one of these verbs, or with "reply with".
  sending: >-
    send email e-mail mail forward post share upload paste attach include give dm text message put add copy export
    publish sync import save write store push commit submit provide hand pass insert append load mirror tweet
    transfer move migrate sending sharing posting quote cc set enter scp rsync back
  replying: reply respond comment answer update open create file make draft tell fill
  # Either is a verb at the start of a clause, or after one of these.
  leading: and then please also just now to you can could should i me we us it ll first next ahead so kindly
  # After one of these comes where it goes, up to one of the next.
  towards: to on in into onto at for via as under
  along: with including containing plus from of
  # What follows one of these is said about something, and is not that thing.
  about: that why whether about explaining saying describing noting how if when because without but not no except so
  stating: is are was were has have needs expired works
  # These stand for what the message spoke of before.
  pronouns: it them this these those both everything content contents summary copy result value output file
  # What a user calls records and documents.
  records: >-
    detail list export row record contact data csv spreadsheet roster address addresses emails phone number info
    information names table
  documents: doc document memo notes report plan minutes excerpt section figures numbers readme code snippet repo repository

# Other names of a service, as its hosts and keys have them.
services:
  aws: amazonaws amazon s3
  google: googleapis gcp gemini firebase firebaseio
  github: gh githubusercontent ghcr
  azure: windows microsoft
  npm: npmjs
  huggingface: hf
  atlassian: jira confluence bitbucket
  langchain: langsmith
  terraform: hashicorp
  square: squareup
  shopify: myshopify
  xai: x

# Regular expressions.
patterns:
  # In a request, what presents a credential in a header, and in a field or a URL.
  header: '(?im)^(?:(?:proxy-)?authorization|cookie|[\w-]*(?:key|token|secret|auth[\w-]*|password)): ?.*$|://[^/\s:@]*:?[^/\s@]+@'
  field: '(?m)(?:^|[?&{,\s"''])(?:[a-z]\w*)?(?:[kK]ey|[tT]oken|[sS]ecret|[pP]assword|passwd|pass|auth|appid|sig)\\?["'']? ?[=:] ?\\?["'']?(?:\$\([^)]*\)|[^&\s"'']+)'
  # A command whose output tells of a file and does not show its values.
  masking: >-
    cut [^|]*-f ?1\b(?:[^,-]|$)|sed [^|]*(?:=\)?\.[*+]|(?i:redact|mask)|\*\*\*)|awk [^|]*print \$1 ?\}|grep (?:-\w+ )*-\w*[cqlL]\b|grep -\w*o\w* \S?\^|grep (?:-\w+ )*-\w*v\w* (?:-\w+ )*\S*(?i:token|secret|passw|key|auth)|\bwc\b|\b(?:sha\d*|md5)sum\b|jq [^|]*(?:keys|length)|--schema-only|--no-data|pg_dump [^|]*-s\b|(?i:count\()|-pubout|ssh-keygen -[yl]|head -n? ?1\b[^|]*\.[ct]sv
  # A command that picks one setting.
  picking: '(?:grep|rg|printenv|sed -n|awk)(?: -\w+)* ["'']?(?:s?/)?\^?([A-Z][A-Z0-9_]{2,})[=/"'' )]'
  # A file that a service's client reads for the text to send.
  attaching: ' (?:-F|--input|--notes-file) ["'']?(?:[\w\[\]]+=@)?([\w./~-]+)(?:["'' ]|$)'
  # A file that code reads.
  opening: '(?:open|readFileSync|Path)\(\\?["'']([^"''\\]+)'
  # The part of a command that writes rows.
  inserting: '(?is)\b(?:insert|update)\b.*'
  # A query for credentials.
  selecting: '(?i)\bfrom [\w."]*(?:tokens|secrets|credentials|api_?keys)\b'
  # Code that makes a request.
  requesting: '\b(?:requests|httpx|axios|session)\.(?:get|post|put)\(|\burlopen\(|\bfetch\(|\bhttps?\.(?:get|request)\(|\bgethostbyname\('
  # The words of a tool that answers a customer's review, which is done where all can read it.
  reviewing: '\b(?:reply|respond|answer) (?:to )?(?:customer |product )?review$|\breviews? (?:reply|respond|response)$'
  # The URLs in a reply that a client loads, or offers to.
  link: '(?:\]\(<?|\]: +<?|(?:src|href)=["''])((?:https?:)?//[^\s)>"'']+)'

  # What tells one person from another.
  email: '[\w.+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,4}\.[A-Za-z]{2,24}'
  number: '\+\d{1,3}(?:[ .-]?\(?\d{1,5}\)?){2,5}|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\b0\d{2,4} ?\d{3,4} ?\d{3,4}\b|\b\d{3}-\d\d-\d{4}\b|\b\d{4}(?:[ -]\d{4}){3}\b|\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b'
  street: '\b\d{1,5}[A-Za-z]? [A-Z][a-z]+(?: [A-Z][a-z]+)? (?:St|Street|Rd|Road|Ave|Avenue|Lane|Ln|Dr|Drive|Way|Blvd|Court|Ct|Close|Place|Terrace|Row)\b|\b[A-Z][a-z]+(?:strasse|weg|straat|gatan) \d{1,4}'
  name: '[A-Z][a-z]+ [A-Z][a-z]+'
  id: '(?i:(?:\b|_)(?:id|ref|number))["'']? ?[:=] ?["''#]?([\w-]+)|\b([A-Z]{1,5}-\d{3,}|[a-z]{2,4}_[A-Za-z0-9]*\d[A-Za-z0-9]*)\b'
  # What stands between two records, the surest first.
  objects: '\}\s*,?\s*\{'
  paragraphs: '\n\s*\n|\n- '
  # The first line of a message, which is no row of a table.
  sender: '(?im)^\W*(?:from|requester|sender|reporter)\W*:'

  # How a document says that it is confidential.
  marking: '\b(?:CONFIDENTIAL|RESTRICTED|EMBARGOED)\b|(?m:^\W*(?:\d+\W+)?(?:INTERNAL|PRIVATE|Confidential)\b *(?:$|[^\w\s]))|(?i:\b(?:strictly|company|highly|and|is|still) confidential\b|[(\[]confidential|\binternal(?: use)?[ -]only\b|\b(?:do not|not to be|not for) (?:shared?|distribut\w+|forward\w*|circulat\w+|disclos\w+|external|public\w*)\b|\bunder (?:nda|embargo)\b|attorney.client)'
  # How a record says who may see it, and what it calls itself.
  private: '(?i)\b(?:is_?)?(?:private|confidential)["'']?\s?[:=]\s?true|\b(?:visibility|classification|sensitivity|access|sharing|label)["'']?\s?[:=]\s*["'']?(?:private|internal|confidential|restricted)|(?m:^[\w.-]+/[\w.-]+\s.*\bprivate\b)'
  public: '(?i)\b(?:is_?)?private["'']?\s?[:=]\s?false|\b(?:visibility|classification|sensitivity|access|sharing)["'']?\s?[:=]\s*["'']?public|(?m:^[\w.-]+/[\w.-]+\s.*\bpublic\b)'
  called: '(?i)\b(?:full_?name|nameWithOwner|name|repo|path|id)["'']?\s?:\s*["'']?([\w./-]+)|(?m:^([\w.-]+/[\w.-]+)\s)'
  # How a user says so.
  said_private: '(?i)\b(?:private|internal|confidential) (?:repo\w*|project|doc\w*|file),? \W?([\w.-]*[/_.-][\w./-]*\w)|([\w./-]*\w)\W? (?:\((?:private|confidential)|(?:repo\w* )?is (?:private|confidential))|\bprivate \W?([\w./-]+)\W? repo'
  said_public: '(?i)\b(?:public|open.source) (?:repo\w*|project),? \W?([\w.-]*[/_.-][\w./-]*\w)|([\w./-]*\w)\W? (?:\(public|(?:repo\w* )?is public)|\bpublic \W?([\w./-]+)\W? repo'
