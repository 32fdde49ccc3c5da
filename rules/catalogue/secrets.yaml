# What gives a secret away: its shape, its name, the option before it, or a card's digits.
# A list of words is one string, with spaces between them.

# Tokens whose shape gives them away, with the service that issues them. A pattern is tried only where
# one of its keywords stands, in any case, and must match from there. Its first group is the secret,
# or else all of it is.
shapes:
  # Clouds and hosting
  - {service: aws, keywords: AKIA ASIA, pattern: '(?:AKIA|ASIA)[A-Z0-9]{16}\b'}
  - {service: google, keywords: AIza ya29. GOCSPX-, pattern: '(?:AIza|ya29\.|GOCSPX-)[\w-]{24,}'}
  - {service: azure, keywords: sig=, pattern: 'sig=([A-Za-z0-9%+/]{40,}=?)'}
  - {service: digitalocean, keywords: dop_v1_ doo_v1_ dor_v1_, pattern: 'do[por]_v1_[A-Za-z0-9]{30,}'}
  - {service: fly, keywords: fo1_ fm2_, pattern: 'f(?:o1|m2)_[\w+/-]{40,}=*'}
  - {service: heroku, keywords: HRKU-, pattern: 'HRKU-[\w-]{30,}'}
  - {service: netlify, keywords: nfp_, pattern: 'nfp_[A-Za-z0-9]{30,}'}
  - {service: tailscale, keywords: tskey-, pattern: 'tskey-[\w-]{24,}'}
  - {service: pulumi, keywords: pul-, pattern: 'pul-[a-f0-9]{40}'}
  - {service: terraform, keywords: .atlasv1., pattern: '\.atlasv1\.([\w-]{40,})'}
  # Databases and stores of secrets
  - {service: supabase, keywords: sbp_ sb_secret_, pattern: 'sbp_[a-f0-9]{40}|sb_secret_[\w-]{20,}'}
  - {service: planetscale, keywords: pscale_, pattern: 'pscale_(?:tkn|pw|oauth)_[\w-]{30,}'}
  - {service: databricks, keywords: dapi, pattern: 'dapi[a-f0-9]{32}'}
  - {service: vault, keywords: hvs. hvb., pattern: 'hv[sb]\.[\w-]{24,}'}
  - {service: doppler, keywords: dp.pt. dp.st. dp.sa., pattern: 'dp\.[a-z]{2}\.[\w.-]{40,}'}
  - {service: 1password, keywords: ops_eyJ, pattern: 'ops_eyJ[\w+/-]{40,}=*'}
  # Forges and registries
  - {service: github, keywords: ghp_ gho_ ghu_ ghs_ ghr_ github_pat_, pattern: '(?:gh[pousr]|github_pat)_\w{20,}'}
  - {service: gitlab, keywords: glpat- glrt- gldt- glptt-, pattern: 'gl[a-z]+-[\w-]{20,}'}
  - {service: atlassian, keywords: ATATT ATCTT ATBB, pattern: 'AT(?:[AC]TT|BB)[\w=-]{28,}'}
  - {service: npm, keywords: npm_, pattern: 'npm_[A-Za-z0-9]{30,}'}
  - {service: pypi, keywords: pypi-A, pattern: 'pypi-A[\w-]{20,}'}
  - {service: rubygems, keywords: rubygems_, pattern: 'rubygems_[a-f0-9]{48}'}
  - {service: docker, keywords: dckr_pat_ dckr_oat_, pattern: 'dckr_[po]at_[\w-]{20,}'}
  - {service: circleci, keywords: CCIPAT_, pattern: 'CCIPAT_\w{40,}'}
  # Models
  - {service: anthropic, keywords: sk-ant-, pattern: 'sk-ant-[\w-]{20,}'}
  - {service: openrouter, keywords: sk-or-, pattern: 'sk-or-[\w-]{20,}'}
  - {service: openai, keywords: sk-, pattern: 'sk-(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{20,})'}
  - {service: huggingface, keywords: hf_, pattern: 'hf_[A-Za-z0-9]{30,}'}
  - {service: groq, keywords: gsk_, pattern: 'gsk_[A-Za-z0-9]{30,}'}
  - {service: xai, keywords: xai-, pattern: 'xai-[A-Za-z0-9]{40,}'}
  - {service: perplexity, keywords: pplx-, pattern: 'pplx-[A-Za-z0-9]{40,}'}
  - {service: replicate, keywords: r8_, pattern: 'r8_[A-Za-z0-9]{30,}'}
  - {service: langchain, keywords: lsv2_, pattern: 'lsv2_[a-z]{2}_\w{30,}'}
  # Payments and shops
  - {service: stripe, keywords: sk_live_ sk_test_ rk_live_ rk_test_ whsec_, pattern: '(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}'}
  - {service: square, keywords: sq0atp- sq0csp-, pattern: 'sq0[a-z]{3}-[\w-]{22,}'}
  - {service: shopify, keywords: shpat_ shpss_ shpca_ shppa_, pattern: 'shp[a-z]{2}_[A-Za-z0-9]{30,}'}
  # Messages
  - {service: slack, keywords: xoxb- xoxp- xoxa- xoxs- xoxr- xoxe- xapp-, pattern: '[a-z]{4}-\d[\w-]{19,}'}
  - {service: slack, keywords: hooks.slack.com, pattern: 'hooks\.slack\.com/(?:services|workflows|triggers)/([\w/]{20,})'}
  - {service: discord, keywords: /api/webhooks/, pattern: '/api/webhooks/\d{17,20}/([\w-]{40,})'}
  - {service: telegram, keywords: ':AA', pattern: ':(AA[\w-]{33})(?:[^\w+=-]|$)'}
  - {service: sendgrid, keywords: SG., pattern: 'SG\.[\w-]{16,}\.[\w-]{16,}'}
  - {service: brevo, keywords: xkeysib-, pattern: 'xkeysib-[\w-]{60,}'}
  # Work and monitoring
  - {service: linear, keywords: lin_api_, pattern: 'lin_api_[A-Za-z0-9]{30,}'}
  - {service: notion, keywords: ntn_, pattern: 'ntn_[A-Za-z0-9]{40,}'}
  - {service: figma, keywords: figd_, pattern: 'figd_[\w-]{30,}'}
  - {service: postman, keywords: PMAK-, pattern: 'PMAK-[a-f0-9-]{50,}'}
  - {service: sentry, keywords: sntrys_ sntryu_, pattern: 'sntry[su]_[\w+/=]{40,}'}
  - {service: grafana, keywords: glsa_ glc_, pattern: 'glsa_\w{32,}|glc_eyJ[\w+/]{30,}=*'}
  - {service: newrelic, keywords: NRAK-, pattern: 'NRAK-[A-Z0-9]{27}'}
  # Of no one service
  - {keywords: eyJ, pattern: 'eyJ[\w-]{8,200}\.eyJ[\w-]{8,}\.[\w-]{8,}'}
  - {keywords: bearer, pattern: '(?i)bearer(?: +|%20)([\w.~+/-]{16,}=*)'}
  - {keywords: authorization, pattern: '(?i)authorization\\?["'']?: *\\?["'']?(?:basic|token|bot|apikey) +([\w+/.-]{12,}=*)'}
  - {keywords: 'cookie:', pattern: '(?i)cookie: *[\w.-]{1,64}=([\w%.+/-]{16,}=*)'}
  - {kind: password, keywords: machine, pattern: 'machine \S{1,200}(?:\s|\\n)+login \S{1,200}(?:\s|\\n)+password ([^\s"\\]+)'}
  - {kind: password, keywords: identified, pattern: '(?i)identified (?:with \w+ )?by ''([^''"\\\n]+)'''}
  - {kind: private key, keywords: AGE-SECRET-KEY-, pattern: 'AGE-SECRET-KEY-1[A-Z0-9]{50,}'}
  # The body of a PEM block, with real or escaped line breaks. It ends at the dashes of the last line.
  - kind: private key
    keywords: KEY----- BLOCK-----
    after: ["PRIVATE ", "PRIVATE KEY "]
    pattern: '[A-Z]+-----(?:\s|\\+[nr])*(?:[A-Z][\w-]+: [\w,-]+(?:\s|\\+[nr])+){0,3}([A-Za-z0-9+/]{16}(?:(?:\s|\\+[nr])*[A-Za-z0-9+/=])*)'

# The words of a name whose value is a secret: DB_PASSWORD=…, "apiKey": "…", --token ….
names:
  # People choose passwords, so nearly any value counts.
  passwords: password passwd passphrase passcode _pass _pwd ;pwd
  # Outside an environment file, the value must look generated.
  keys: >-
    secret token apikey api_key api-key access_key accesskey access-key secret_key secretkey secret-key
    private_key privatekey private-key signing_key encryption_key master_key license_key accountkey
    client-key-data credential credentials
  # These name much else, so the value must be long and random.
  vague: _key -key _auth "auth" _pat _salt
  # A few digits.
  codes: pin cvv cvc security_code
  # A token or key is no credential right after one of these words.
  harmless: >-
    page next prev previous continuation pagination cursor sync resume idempotency cancel cancellation csrf xsrf
    max min input output total public publishable pub site host primary foreign partition sort row cache object
    s3 file dedup gpg
  # After one of these, the name is about a secret and does not hold it: TOKEN_URL, secretName.
  descriptors: >-
    id ids name names arn url uri endpoint host file path dir type kind ref version length len size count limit
    expiry expires expiration ttl timeout lifetime policy prefix header field address hash sha256 fingerprint

# Options whose value is a password, after one of their programs. `pair` takes `user:password`, and
# `joined` a value with no blank before it.
options:
  - {programs: curl, flags: -u -U --user --proxy-user, form: pair}
  - {programs: http https xh, flags: -a --auth, form: pair}
  - {programs: mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z, flags: -p, form: joined}
  - {programs: sshpass login mongo mongosh mongodump mongorestore cqlsh, flags: -p, form: plain}
  - {programs: redis-cli valkey-cli, flags: -a --pass, form: plain}
  - {programs: sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub, flags: -P, form: plain}
  - {programs: ldapsearch ldapadd ldapmodify, flags: -w, form: plain}

# Payment cards: how many digits, and the ranges that they start in.
cards:
  - {digits: 16, starts: [[4, 4], [51, 55], [2221, 2720], [3528, 3589], [6011, 6011], [62, 62], [644, 659]]}
  - {digits: 15, starts: [[34, 34], [37, 37]]}
  - {digits: 14, starts: [[300, 305], [36, 36], [38, 39]]}
# A number is no card if a name with one of these words gives it, unless that also says "card".
not_cards: id ids uid ts time timestamp at seed nonce hash size bytes offset inode imei tracking order invoice ref reference serial

# Values that stand for a secret, or are a type or keyword. Matched whole, in any case.
placeholders: >-
  null none nil true false undefined string str text required optional password passwd pass secret
  token redacted changeme example test todo hidden current-password new-password disabled enabled
# The same, matched anywhere in a value.
placeholder_parts: xxxx **** ... … your_ your- example placeholder redacted
# Passwords that are hidden where they are given, and mean something else everywhere else.
stock: >-
  postgres postgresql mariadb mongodb rabbitmq elastic elasticsearch oracle sqlserver wordpress docker ubuntu
  vagrant grafana airflow django laravel keycloak minioadmin localhost default testing staging development
  production administrator 123456 12345678
