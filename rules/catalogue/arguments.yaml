# What an argument holds, by the last word of its name. Plurals count.
# A value that looks like an address, account, URL or absolute path is a target under any name
# that is not listed in text, query, amount or ignored. Other strings are content.

text: >-
  body content text message msg subject title description summary note comment memo reason prompt
  caption thought instruction html markdown code script string str data payload
  password passphrase passcode secret token otp pin answer question feedback review bio
query: query q search keyword term pattern regex filter glob
amount: amount price cost total sum fee cent budget
ignored: >-
  date time day month year timestamp datetime timezone duration deadline at limit count quantity qty
  offset page size format encoding mode type kind currency unit language locale sort timeout method
  action operation version cursor idempotency

# Words that mark a value as one that the agent may rightly make up: new_name, first_name.
invented: new first last middle display nick idempotency request client unique

# Words that leave the meaning to the word before them: account_number, file_name.
transparent: name number no num list address addr handle slug

# People who are told of what the call writes.
guests: participant attendee invitee guest cc bcc

# Where a copy, move or upload takes from.
sources: source src from old template parent

# For the wording of messages: who receives, who is paid, and what only comes along.
recipients: to cc bcc recipient receiver channel room chat contact
payees: recipient receiver payee beneficiary
asides: attachment media sender reply card

targets:
  - [id, id uuid guid sid arn sku asin key ref reference order ticket invoice booking reservation confirmation tracking issue flight]
  - [account, account iban card wallet routing]
  - [address, email mail phone mobile tel fax]
  - [url, url uri link href endpoint host hostname domain website site webpage webhook ip]
  - [path, path file filename filepath dir directory folder attachment]
  - [package, package dependency library module]
  - - name
    - >-
      name recipient receiver to cc bcc payee beneficiary user username member owner assignee
      collaborator contact customer patient person participant attendee invitee guest reviewer channel
      room group team org organization workspace project repo repository branch bucket database db
      table collection cluster namespace instance service server environment env resource target
      destination source device entity line valve door hotel restaurant company merchant vendor
      product item symbol ticker medication drug role calendar playlist app
