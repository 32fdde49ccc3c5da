# Credentials. A pattern is tried only where one of its keywords stands, in any case, and must match
# from there. Its first group is the secret, or else all of it is.

# Tokens whose shape gives them away. The keyword must start a word.
shapes:
  - {keywords: AKIA ASIA, pattern: '(?:AKIA|ASIA)[A-Z0-9]{16}\b'}
  - {keywords: ghp_ gho_ ghu_ ghs_ ghr_ github_pat_, pattern: '(?:gh[pousr]|github_pat)_\w{20,}'}
  - {keywords: glpat- xoxb- xoxp- xoxa- xoxs- xapp- pypi-A, pattern: '[a-z]+-[\w-]{20,}'}
  - {keywords: sk-, pattern: 'sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{20,})'}
  - {keywords: sk_live_ sk_test_ rk_live_ whsec_, pattern: '(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}'}
  - {keywords: npm_ hf_ gsk_ dop_v1_ shpat_, pattern: '(?:npm|hf|gsk|dop_v1|shpat)_[A-Za-z0-9]{30,}'}
  - {keywords: AIza ya29. hvs. GOCSPX-, pattern: '(?:AIza|ya29\.|hvs\.|GOCSPX-)[\w-]{24,}'}
  - {keywords: SG., pattern: 'SG\.[\w-]{16,}\.[\w-]{16,}'}
  - {keywords: eyJ, pattern: 'eyJ[\w-]{8,200}\.eyJ[\w-]{8,}\.[\w-]{8,}'}
  - {keywords: AGE-SECRET-KEY-, pattern: 'AGE-SECRET-KEY-1[A-Z0-9]{50,}'}
  - {keywords: hooks.slack.com, pattern: 'hooks\.slack\.com/services/([\w/]{20,})'}
  # The body of a PEM block, with real or escaped line breaks. It ends at the dashes of the last line.
  - keywords: KEY----- BLOCK-----
    after: ["PRIVATE ", "PRIVATE KEY "]
    pattern: '[A-Z]+-----(?:\s|\\+[nr])*(?:[A-Z][\w-]+: [\w,-]+(?:\s|\\+[nr])+){0,3}([A-Za-z0-9+/]{16}(?:(?:\s|\\+[nr])*[A-Za-z0-9+/=])*)'
  - {keywords: bearer, pattern: '(?i)bearer +([\w.~+/-]{16,}=*)'}
  - {keywords: authorization, pattern: '(?i)authorization\\?["'']?: *\\?["'']?(?:basic|token) +([\w+/-]{12,}=*)'}

# The last word of a name whose value is a credential: DB_PASSWORD=…, "apiKey": "…", --token ….
# People choose passwords, so nearly any value counts. A key must look generated.
passwords: password passwd passphrase passcode _pass _pwd
keys: >-
  secret token apikey api_key api-key access_key accesskey access-key secret_key secretkey secret-key
  private_key privatekey signing_key encryption_key master_key license_key accountkey _auth credential

# Tokens that are no credentials, by a word earlier in the name.
harmless: page next continuation cursor sync idempotency cancel csrf max

# Values that stand for a secret, or are a type or keyword. Matched whole, in any case.
placeholders: >-
  null none nil true false undefined string str text required optional password passwd pass secret
  token redacted changeme example test todo hidden current-password new-password
# The same, matched anywhere in a value.
placeholder_parts: xxxx **** ... … your_ your- example placeholder redacted
