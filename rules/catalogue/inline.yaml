# What inline code does: Python above all, and the consoles of other languages and of databases.
# `call` is a regular expression that ends where the arguments start. Only literal ones are read, or a
# variable that was set to one. What its group captures is the target instead.

- {call: '\bshutil\.rmtree\(|\bFileUtils\.rm_r?f?\(|\brm(?:dir)?Sync\(', effect: delete, tags: recursive, on: path}
- {call: '\bos\.(?:remove|unlink)\(|\bunlinkSync\(', effect: delete, on: path}
- {call: '\bPath\(["'']([^"''\n]+)["'']\)\.unlink\(', effect: delete, on: path}
- {call: '\bos\.(?:system|popen)\(|\bsubprocess\.\w+\(|\bexecSync\(', as: shell}
- {call: '\.(?:execute|executescript|exec|query|\$executeRawUnsafe)\(', as: sql}
- {call: '\.(?:drop_all|drop_database|dropDatabase|flushall|flushdb)\(|\.sync\(\{ *force: *true', effect: delete, tags: drop database}
- call: '\b(\w+)(?:\.objects\.all\(\)\.delete\(|\.(?:deleteMany|delete_many|remove)\(\{ *\}\)|\.(?:deleteMany|drop)\(\)|\.(?:delete|destroy)_all\b|::truncate\()'
  effect: delete
  tags: drop sql
  on: name
- {call: '\b(\w+)\.(?:deleteMany|delete_many)\(\{ *[\w"$'']', effect: delete, tags: sql, on: name}
- {call: '\b(\w+)(?:\.objects)?\.(?:count|countDocuments|count_documents)\((?:\{\})?\)', effect: read, tags: sql, on: name}
