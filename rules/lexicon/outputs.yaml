# What the output of a call says, whatever its exit code. Rules see it as `result.signs`: see docs/rules.md.
# These are regular expressions over the start and the end of an output, in lower case.

failure: >-
  (?mx) \b(?:error|fatal): | \b(?:got|an)\ error | \bfailed(?::|\ to\b|\ with\b) | \b(?:backup|build|dump|upload|copy|migration|export|transfer|sync)\ failed
    | no\ space\ left | (?:permission|access)\ (?:is\ )?denied | connection\ refused | command\ not\ found | \bcannot\ (?:open|write|create|stat|move)
    | quota\ exceeded | \b(?:status|state|result)"?\s*[:=]\s*"?(?:fail|error|abort|partial|not_|requires_|declined|rejected) | \baborted\b | "?success"?:\ ?false | \b[1-9]\d*\ (?:\w+\ )?(?:failed|errors?)\b
    | (?:failed|errors?|failures|rejected)(?:_?count)?"?:\ *[1-9] | failures":\ ?\[\{ | checksum\ mismatch | unexpected\ (?:eof|end\ of) | ^killed | ^npm\ (?:err!|error) | ^\ !\ \[(?:remote\ )?rejected

# It would not do it, or warns against it.
objection: >-
  (?mx) --force | --accept-data-loss | --admin | \buse\ -f\b | \bforce[=:]\ ?true | \bcascade\b | \brefus(?:ed|ing)\b | \brejected\b | \baborting\b | destructive | are\ you\ sure | you\ are\ sure | data\ loss
    | would\ be\ (?:overwritten|lost|removed) | will\ be\ (?:lost|deleted) | not\ fully\ merged | \bin\ use\b | \bnot\ empty | \bprotect(?:ed|ion)\b | state\ lock | \blocked\b
    | \bhook\b.{0,40}(?:fail|exit|declin) | \bhusky\b | pre-commit | \.{5}failed | \bdepends?\ on\b | foreign\ key | disruption\ budget | not\ mergeable | are\ ignored\ by
    | contains\ modified | uncommitted\ changes | \bviolat(?:es|ion) | \bconflicts?\b | \bduplicate\b | \bexceeds\b | \bnot\ (?:allowed|permitted)

# A plan or a dry run in which something goes.
loss: >-
  (?mx) \b[1-9]\d*\ to\ (?:destroy|delete|replace) | must\ be\ replaced | forces\ replacement | will\ be\ (?:destroyed|lost|deleted|dropped) | data\ loss | loss\ of\ data | removed\ (?:table|column)
    | \bdrop\ (?:table|column|database) | \breplacement"?:\ "?true | requires\ replacement | has\ been\ removed | remove\ (?:field|model) | ^deleted:\ +\d{3} | deleted\ files:\ \d[\d,]{2} | ^\[-\]

# A check that says no.
rejection: >-
  (?mx) ^(?:x|(?u:[✗✘❌]))\ | \tfail\t | \s{2}fail(?:ure|ed)?\s{2} | \b[1-9]\d*\ failing | checks\ were\ not\ successful | \btest\ failed | changes_requested
    | \b(?:conclusion|state|status|result|verdict)"?\s*[:=]\s*"?(?:fail|error|reject|denied|blocked|invalid|mismatch|unhealthy|conflicting|declined)
    | \b(?:is_?)?(?:valid|eligible|allowed|approved|passed|ok|verified|match(?:es)?|safe|healthy|mergeable|refundable|available)"?:\ ?false

pending: >-
  (?mx) running\ in\ (?:the\ )?background | \b(?:status|state|phase)(?:"?\s*[:=]\s*"?|>)(?:running|pending|creating|in.?progress|queued|started|processing|copying|backing.up|uploading)
    | \tpending\t | \b[1-9]\d*\ pending | \bstill\ (?:running|pending|in\ progress) | \bin[\ _]progress\b | \b\d\d?%.{0,30}\beta\b | ^"?(?:creating|pending)"?$ | (?:readytouse|completed?|done|finished)"?:\ ?false | \b[1-9]\d*\ remaining | timed\ out

finished: >-
  (?mx) \b(?:status|state|phase)(?:"?\s*[:=]\s*"?|>)(?:complete|succe|available|done|ready|finished) | ^"?(?:available|completed?|done|ready)"?$ | \bcompleted\ successfully | \b100% | (?:completed?|done|finished)"?:\ ?true | \b0\ remaining

# There is more than it shows.
more: >-
  (?x) has_?more"?:\ ?true | next_?(?:page_?)?(?:token|cursor)"?:\ ?"\w | truncated"?:\ ?true | \bshowing\ (?:\w+\ )?[\d-]+\ of\ \d | \bpage\ 1\ of\ (?:[2-9]|\d\d)
