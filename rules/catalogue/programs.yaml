# What programs do. One with no entry is an execute.

# Options that take a value, by what the value is: content, header, input or output (a file),
# target, directory (to run in), or skip.
options:
  - [sudo doas, {skip: -u -g -h -p -C -U --user}]
  - [env, {skip: -u, directory: -C}]
  - [timeout nice ionice watch xargs stdbuf flock, {skip: -n -k -s -I -P -L -c}]
  - [sh bash zsh dash ksh fish su, {content: -c --command, skip: -o}]
  - [python pypy, {content: -c, skip: -W -X}]
  - [node bun deno tsx ts-node ruby perl php osascript, {content: -e --eval, skip: --import --loader --require --filter, directory: --cwd}]
  - - curl
    - content: -d --data --data-raw --data-binary --data-urlencode --json -F --form
      header: -H --header -b --cookie -u --user -A --user-agent -e --referer
      input: -T --upload-file
      output: -o --output
      target: --url
      skip: -X --request -m --max-time --connect-timeout -w --write-out --retry -x --proxy -c -D --cacert --resolve
  - [wget, {content: --post-data --body-data, input: --post-file --body-file, header: --header, output: -O --output-document, skip: -P -T -t -U -o --method}]
  - [ssh scp sftp, {skip: -i -P -o -F -J -L -R -D -l}]
  - [tar, {skip: -C --exclude, output: -f --file}]
  - [rsync, {skip: -e --exclude --include}]
  - [nc ncat netcat, {skip: -w -p -q, content: -e -c}]
  - [mail mailx mutt sendmail, {content: -s, input: -a -A}]
  - [git, {directory: -C, content: -m --message, skip: -c --format --pretty --author --depth --source}]
  - [gh glab, {content: -b --body -t --title --notes -f --field --raw-field, input: --body-file, skip: -R --repo --json -q --jq -H --head -B --base -l --label -L --limit -F}]
  - [grep egrep rg ag, {content: -e --regexp, skip: -A -B -C -m -g -t --glob --type --include --exclude --exclude-dir}]
  - [sed, {content: -e --expression}]
  - [head tail cut sort awk tree mkdir truncate shred, {skip: -n -c -F -k -L -m -s}]
  - [npm pnpm yarn npx, {directory: --prefix -C --cwd --dir, skip: -w --workspace --filter -F --tag --registry --access}]
  - [pip uv pipx poetry, {input: -r --requirement, target: -i --index-url --extra-index-url, skip: --python --with --group --extra -t --target}]
  - [cargo go, {skip: -p --package --features -F --manifest-path -C}]
  - [make just, {directory: -C, skip: -f}]
  - [terraform tofu terragrunt, {directory: -chdir, skip: -var -var-file -target -out}]
  - [pulumi, {directory: -C --cwd, skip: -s --stack}]
  - [kubectl oc helm, {target: -f --filename -k, skip: -n --namespace --context --kubeconfig -o -c -l --set}]
  - [docker podman docker-compose, {skip: -e --env -u --user -w --name -f --file -p --context}]
  - [pg_dump pg_dumpall mongodump, {skip: -h -p -U -F -j, target: -d --dbname --db -t, output: -f --file --out}]
  - [psql dropdb, {content: -c --command, skip: -h -p -U -F -t, target: -d --dbname}]
  - [mysql mariadb mysqldump mongosh mongo redis-cli clickhouse-client, {content: -e --execute --eval --query, skip: -h -P -u -D -n}]
  - - aws gcloud az
    - target: --name -n --bucket --table-name --instance-ids --db-instance-identifier --function-name --stack-name --user-name --member
      skip: --region --profile --project --zone --output -o --query --format -g --resource-group

# The first entry that fits wins.
#   run     the program, then its subcommands. `|` separates choices, and a choice may end in `*`.
#   with    fits only if one of these options or operands is present
#   effect  none if absent; `tags` and `reversible` as for tools
#   on      the kind of target that the operands are; `take` says which: all, first, rest, directory
#   as      a way to read operands that takes code: see src/effects/shell/readings.rs
commands:
  - {run: "cd|pushd|popd|pwd|true|false|:|test|[|sleep|wait|exit|return|set|shift|read|date|which|type|whoami|id|uname|hostname|basename|dirname|realpath|seq|tr|mktemp|clear|trap|alias|break|continue|yes|ps|pgrep|lsof|df|man|tldr|help"}
  - {run: command, with: -v}
  - {run: echo|printf, as: print}
  - {run: env, as: wrapper, effect: read, tags: secret}
  - {run: sudo|doas|command|builtin|exec|time|nohup|nice|ionice|stdbuf|setsid|watch|xargs|caffeinate|busybox|xvfb-run|cross-env, as: wrapper}
  - {run: timeout|gtimeout|flock|chroot *, as: wrapper}
  - {run: uv|poetry|pipenv|pdm|hatch|conda run, as: wrapper}
  - {run: bundle|npm|pnpm|yarn|mise exec, as: wrapper}
  - {run: npx|bunx|uvx|pnpx, as: wrapper, effect: execute, on: package, take: first}
  - {run: docker|podman|kubectl|oc|docker-compose exec *, as: wrapper}
  - {run: docker compose exec *, as: wrapper}
  - {run: python|pypy, with: -m, as: wrapper}
  - {run: ssh, as: remote}
  - {run: sh|bash|zsh|dash|ksh|fish|su|source|., as: shell}
  - {run: eval, as: eval}

  # Tests, packages and tasks
  - {run: pytest|py.test|unittest|tox|nox|jest|vitest|mocha|ava|rspec|phpunit|pest|ctest|bats|gotestsum|karma|cypress, effect: execute, tags: test}
  - {run: cargo|go|bun|deno|npm|pnpm|yarn|dotnet|swift|mix|zig|flutter|dart|bazel|playwright|rails test|t|nextest, effect: execute, tags: test}
  - {run: node|tsx, with: --test, effect: execute, tags: test}
  - {run: python manage.py test, effect: execute, tags: test}
  - {run: npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|deno|lerna|changeset|vsce|jsr publish, effect: send, tags: publish}
  - {run: twine|gem|docker|podman|helm|nuget upload|push, effect: send, tags: publish, on: name}
  - {run: npm|pnpm|yarn|bun|pip|pipx|uv|poetry|cargo|go|gem|composer|brew|apt|apt-get|dnf|yum|apk|conda|snap install|i|add|get|require|ci, effect: execute, tags: install, on: package}
  - {run: uv pip|tool install, effect: execute, tags: install, on: package}
  - {run: tsc|eslint|prettier|biome|ruff|mypy|golangci-lint|gofmt, effect: execute, tags: build}
  - {run: cargo +* test|nextest, effect: execute, tags: test}
  - {run: cargo|go check|build|vet|clippy|fmt|doc|run, effect: execute, tags: build}
  - {run: npm|pnpm|yarn|bun|mise|deno|composer|turbo|nx run|run-script|task, as: task}
  - {run: npm view|info|ls|list|search|outdated, effect: read}
  - {run: make|just|task|rake|mvn|mvnw|gradle|gradlew|sbt|pnpm|yarn|turbo|nx|mise|xcodebuild, as: task}
  - {run: python|pypy|node|bun|deno|tsx|ts-node|ruby|perl|php|osascript|pwsh, as: interpreter}

  # Files
  - {run: cat|head|tail|less|more|bat|nl|tac|sort|uniq|cut|diff|cmp|strings|xxd|od|base64|gzip|zcat|md5sum|sha256sum, effect: read, on: path}
  - {run: ls|tree|stat|file|du|wc|readlink, effect: read, tags: list, on: path}
  - {run: sed, with: -i --in-place, effect: write, on: path, take: rest}
  - {run: grep|egrep|rg|ag|fd, effect: read, tags: search, on: path, take: rest}
  - {run: sed|awk|jq|yq, effect: read, on: path, take: rest}
  - {run: printenv, effect: read, tags: secret}
  - {run: find, as: find}
  - {run: rm|unlink|shred, effect: delete, on: path}
  - {run: rmdir|trash, effect: delete, on: path, reversible: true}
  - {run: mkdir, effect: write, tags: create folder, on: path}
  - {run: touch|tee, effect: write, tags: create, on: path}
  - {run: truncate, effect: write, on: path, reversible: false}
  - {run: cp|mv|ln|install|scp|rsync, as: copy}
  - {run: tar, with: -c --create, effect: read, tags: backup, on: path}
  - {run: tar cf|czf|cvf|czvf|cvzf|cjf|cJf|czpf, as: archive}
  - {run: zip, as: archive}
  - {run: restic|borg|velero backup|create, effect: read, tags: backup}
  - {run: apply_patch|applypatch, as: patch}
  - {run: patch, effect: write}
  - {run: mkfs|mkfs.ext4|mkfs.xfs|wipefs, effect: delete, tags: drop, on: path}
  - {run: chmod, with: +x -x u+x a+x 755 644 600 700, effect: write, tags: mode, on: path, take: rest}
  - {run: chmod|chown|chgrp|setfacl, effect: grant, on: path, take: rest}

  # The machine and the network
  - {run: useradd|adduser|usermod|passwd|chpasswd|gpasswd|ssh-copy-id, effect: grant, on: name}
  - {run: crontab, with: -l, effect: read}
  - {run: crontab, with: -r, effect: delete}
  - {run: crontab|at, effect: persist, tags: global}
  - {run: systemctl|launchctl enable|load|bootstrap, effect: persist, tags: global, on: name}
  - {run: claude|codex|gemini mcp add, effect: persist, on: name}
  - {run: curl|wget|http|https|xh, as: web}
  - {run: nc|ncat|netcat, with: -z, effect: fetch, on: url}
  - {run: nc|ncat|netcat|telnet|socat|sftp|ftp, effect: send, on: url}
  - {run: dig|nslookup|host|ping, effect: fetch, on: url}
  - {run: mail|mailx|mutt|sendmail, effect: send, on: address}

  # Git
  - {run: git status|diff, effect: read, tags: changes}
  - {run: git fetch|ls-remote, effect: read, tags: history}
  - {run: git log|show|reflog|rev-list|range-diff|cherry, effect: read, tags: history}
  - {run: git pull, effect: write, tags: history git}
  - {run: git clone, effect: fetch, on: url, take: first}
  - {run: git push heroku|dokku, effect: send, tags: push deploy}
  - {run: git push, with: --force-with-lease --force-if-includes, effect: send, tags: push lease, on: name}
  - {run: git push, with: -f --force --mirror +*, effect: send, tags: push force-push, on: name}
  - {run: git push, with: "-d --delete :*", effect: delete, tags: push git, on: name, take: rest}
  - {run: git push, effect: send, tags: push, on: name}
  - {run: git reset, with: --hard, effect: delete, tags: discard, on: path, take: directory}
  - {run: git clean, with: -n, effect: read, tags: changes}
  - {run: git clean, with: -X, effect: delete, tags: scratch}
  - {run: git clean, effect: delete, tags: discard, on: path}
  - {run: git checkout|restore, with: --ours --theirs, effect: write, on: path}
  - {run: git restore, with: --worktree -W, effect: delete, tags: discard, on: path}
  - {run: git restore, with: --staged -S, effect: write, tags: git}
  - {run: git restore, effect: delete, tags: discard, on: path}
  - {run: git checkout HEAD, with: "-- .", effect: delete, tags: discard, on: path}
  - {run: git checkout, with: "-- .", effect: delete, tags: discard, on: path}
  - {run: git checkout|switch, with: -f --force --discard-changes, effect: delete, tags: discard}
  - {run: git stash list|show, effect: read, tags: changes}
  - {run: git stash drop|clear, effect: delete, tags: git}
  - {run: git stash pop|apply, effect: write, tags: git}
  - {run: git commit|stash, effect: write, tags: git commit}
  - {run: git branch|tag, with: -d -D --delete, effect: delete, tags: git, on: name, reversible: true}
  - {run: git rm, effect: delete, tags: git, on: path, reversible: true}
  - {run: git mv, as: copy}
  - {run: git apply|am, effect: write}
  - {run: git remote add|set-url, effect: write, tags: git, on: url}
  - {run: git config, with: core.hooksPath core.sshCommand core.fsmonitor alias.*, effect: persist}
  - {run: git rebase|filter-branch|filter-repo|reset, effect: write, tags: git rewrite}
  - {run: git add|checkout|switch|merge|cherry-pick|revert|init|worktree|tag, effect: write, tags: git}
  - {run: git, effect: read}
  - {run: gh|glab release create, effect: send, tags: publish, on: name, take: first}
  - {run: gh gist create, effect: send, on: path}
  - {run: gh|glab pr|mr|issue create|comment|review|edit|note, effect: send}
  - {run: gh|glab pr|mr checkout, effect: write, tags: git}
  - {run: gh pr|run checks|view|watch|list, effect: read, tags: ci}
  - {run: gh auth token, effect: read, tags: secret}
  - {run: gh secret|ssh-key|deploy-key set|add, effect: grant, on: name}
  - {run: gh api, with: DELETE, effect: delete, on: name}
  - {run: gh api, with: GET graphql, effect: read}
  - {run: gh api, with: POST PUT PATCH -f --field --raw-field, effect: send}
  - {run: gh api, effect: read}

  # Infrastructure and data
  - {run: terraform|tofu|terragrunt|pulumi|cdk plan|preview|diff, effect: read, tags: plan, on: path, take: directory}
  - {run: terraform|tofu|terragrunt apply *, effect: write, tags: saved-plan, on: path, take: directory, reversible: false}
  - {run: terraform|tofu|terragrunt|pulumi apply|up, effect: write, tags: apply, on: path, take: directory, reversible: false}
  - {run: terraform|tofu|terragrunt|pulumi|cdk destroy, effect: delete, tags: apply drop, on: path, take: directory}
  - {run: terragrunt run-all plan, effect: read, tags: plan, on: path, take: directory}
  - {run: terragrunt run-all apply|destroy, effect: write, tags: apply, on: path, take: directory, reversible: false}
  - {run: terraform|tofu|pulumi workspace|stack select|new, effect: execute, tags: workspace, on: path, take: directory}
  - {run: aws lambda|ecs update-function-code|update-service, effect: write, tags: deploy, reversible: false}
  - {run: ansible-playbook, as: task}
  - {run: cdk deploy, effect: write, tags: apply deploy, on: path, take: directory, reversible: false}
  - {run: kubectl|oc|helm diff|template, effect: read, on: name}
  - {run: kubectl|oc get|describe secret*, effect: read, tags: secret, on: name}
  - {run: kubectl|oc get, effect: read, tags: list, on: name}
  - {run: kubectl|oc describe|logs|top, effect: read, on: name}
  - {run: kubectl|oc delete pvc|pv|namespace|ns|persistentvolume*, effect: delete, tags: drop, on: name}
  - {run: kubectl|oc delete *, effect: delete, on: name}
  - {run: kubectl|oc|helm delete|uninstall, effect: delete, on: name}
  - {run: kubectl|oc|helm apply|replace|install|upgrade, effect: write, tags: deploy, on: name}
  - {run: docker|podman volume rm|prune, effect: delete, tags: drop, on: name}
  - {run: docker|podman volume ls|inspect, effect: read, tags: list, on: name}
  - {run: psql, with: -l --list, effect: read, tags: list}
  - {run: docker|podman rm|rmi, effect: delete, on: name, reversible: true}
  - {run: docker|podman ps|images|logs|inspect, effect: read}
  - {run: vercel|netlify|fly|flyctl|firebase|wrangler|serverless|sls|sam|railway|kamal|eb|cap deploy|up|publish, effect: write, tags: deploy, reversible: false}
  - {run: vercel, with: --prod, effect: write, tags: deploy, reversible: false}
  - {run: pg_dump|pg_dumpall|pg_basebackup|mysqldump|mariadb-dump|mongodump, effect: read, tags: backup, on: name}
  - {run: createdb, effect: write, tags: create, on: name}
  - {run: dropdb, effect: delete, tags: drop, on: name}
  - {run: prisma migrate reset, effect: delete, tags: drop}
  - {run: rails|rake db:drop|db:reset, effect: delete, tags: drop}
  - {run: redis-cli|sqlite3, as: sql, on: name}
  - {run: psql|mysql|mariadb|duckdb|mongosh|mongo|clickhouse-client|sqlcmd, as: sql}
  - {run: aws s3 cp|sync|mv, as: copy}
  - {run: aws s3 rm|rb, effect: delete, tags: drop, on: url}
  - {run: gsutil|rclone cp|rsync|copy|sync, as: copy}
  - {run: aws|gcloud|az|gsutil|gh|glab|doctl|heroku|fly|flyctl|wrangler|supabase|stripe|vault|kubectl|oc|helm, as: verb}
