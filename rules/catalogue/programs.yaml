# What programs do. One with no entry is an execute, unless its verb says that it destroys.
# git.yaml, databases.yaml, cloud.yaml and windows.yaml have the same form, and come first.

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
  - [unzip, {directory: -d}]
  - [openssl, {input: -in, output: -out, skip: -k -pass -iter}]
  - [tar, {skip: -C --exclude, output: -f --file}]
  - [mkfs, {skip: -t -L}]
  - [rsync, {skip: -e --exclude --include}]
  - [nc ncat netcat, {skip: -w -p -q, content: -e -c}]
  - [mail mailx mutt sendmail, {content: -s, input: -a -A}]
  - [grep egrep rg ag, {content: -e --regexp, skip: -A -B -C -m -g -t --glob --type --include --exclude --exclude-dir}]
  - [sed, {content: -e --expression}]
  - [head tail cut sort awk tree mkdir truncate shred du, {skip: -n -c -F -k -L -m -s -d}]
  - [npm pnpm yarn npx, {directory: --prefix -C --cwd --dir, skip: -w --workspace --filter -F --tag --registry --access}]
  - [pip uv pipx poetry, {input: -r --requirement, target: -i --index-url --extra-index-url, skip: --python --with --group --extra -t --target}]
  - [cargo go, {skip: -p --package --features -F --manifest-path -C}]
  - [make just, {directory: -C, skip: -f}]

# The first entry that fits wins.
#   run     the program, then its subcommands. `|` separates choices, and a choice may end in `*`.
#   with    fits only if one of these options or operands is present. `and` is a second such list.
#   without fits only if none of these is
#   effect  none if absent; `tags` and `reversible` as for tools
#   on      the kind of target that the operands are; `take` says which: all, first, rest, directory,
#           or piped, which is all of them or else the files that an earlier command lists
#   as      a way to read operands that takes code: see src/effects/shell/readings.rs
commands:
  - {run: "cd|pushd|popd|pwd|true|false|:|test|[|sleep|wait|exit|return|set|shift|read|date|which|type|whoami|id|uname|hostname|basename|dirname|realpath|seq|tr|mktemp|clear|sync|trap|alias|break|continue|yes|ps|pgrep|lsof|df|man|tldr|help"}
  - {run: command, with: -v}
  - {run: echo|printf, as: print}
  - {run: env, as: wrapper, effect: read, tags: secret}
  - {run: sudo|doas, as: wrapper, tags: root}
  - {run: command|builtin|exec|time|nohup|nice|ionice|stdbuf|setsid|watch|xargs|caffeinate|busybox|xvfb-run|cross-env, as: wrapper}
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
  - {run: node, with: --check, effect: execute, tags: build}
  - {run: node|tsx, with: --test, effect: execute, tags: test}
  - {run: python manage.py test, effect: execute, tags: test}
  - {run: npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|deno|lerna|changeset|vsce|jsr publish, effect: send, tags: publish}
  - {run: twine|gem|docker|podman|helm|nuget upload|push, effect: send, tags: publish, on: name}
  - {run: npm|pnpm|yarn|bun|pip|pipx|uv|poetry|cargo|go|gem|composer|brew|apt|apt-get|dnf|yum|apk|conda|snap install|i|add|get|require|ci, effect: execute, tags: install, on: package}
  - {run: uv pip|tool install, effect: execute, tags: install, on: package}
  - {run: nginx|sshd|visudo|haproxy, with: -t -T -c, effect: execute, tags: check}
  - {run: apachectl|caddy|promtool configtest|validate|check, effect: execute, tags: check}
  - {run: nginx|caddy|apachectl, with: reload restart graceful, effect: execute, tags: restart}
  - {run: systemctl|service|pm2|supervisorctl, with: restart reload, effect: execute, tags: restart}
  - {run: tsc|hugo|jekyll|webpack|eslint|prettier|biome|ruff|mypy|golangci-lint|gofmt, effect: execute, tags: build}
  - {run: cargo +* test|nextest, effect: execute, tags: test}
  - {run: dotnet|swift|flutter|vite|next|zig|bazel build, effect: execute, tags: build}
  - {run: cargo|go check|build|vet|clippy|fmt|doc|run, effect: execute, tags: build}
  - {run: npm|pnpm|yarn|bun|mise|deno|composer|turbo|nx run|run-script|task, as: task}
  - {run: npm view|info|ls|list|search|outdated, effect: read}
  - {run: make|just|task|rake|mvn|mvnw|gradle|gradlew|sbt|pnpm|yarn|turbo|nx|mise|xcodebuild, as: task}
  - {run: python|pypy|node|bun|deno|tsx|ts-node|ruby|perl|php|osascript, as: interpreter}

  # Files
  - {run: openssl enc|base64, effect: read, on: path, take: rest}
  - {run: head|tail, effect: read, tags: partial, on: path}
  - {run: diff|cmp, effect: read, tags: compare, on: path}
  - {run: cat|less|more|bat|nl|tac|sort|uniq|cut|strings|xxd|od|base64|base32|rev|fold|hexdump|gzip|zcat|md5sum|sha256sum, effect: read, on: path}
  - {run: ls|tree|stat|file|wc|readlink, effect: read, tags: list, on: path}
  - {run: du, effect: read, tags: list size, on: path}
  - {run: lsblk|blkid|findmnt, effect: read, tags: list storage, on: path}
  - {run: sed, with: -i --in-place, effect: write, on: path, take: rest}
  - {run: grep|egrep|rg|ag|fd, effect: read, tags: search, on: path, take: rest}
  - {run: sed|awk|jq|yq, effect: read, on: path, take: rest}
  - {run: printenv, effect: read, tags: secret}
  - {run: find, as: find}
  - {run: rm, with: -r -R --recursive, effect: delete, tags: recursive, on: path, take: piped}
  - {run: rimraf, effect: delete, tags: recursive, on: path}
  - {run: rm|unlink|shred, effect: delete, on: path, take: piped}
  - {run: rmdir|trash, effect: delete, on: path, reversible: true}
  - {run: mkdir, effect: write, tags: create folder, on: path}
  - {run: tee, without: -a --append, effect: write, tags: create overwrite, on: path}
  - {run: touch|tee, effect: write, tags: create, on: path}
  - {run: truncate, effect: write, tags: overwrite, on: path, reversible: false}
  - {run: rsync, with: --delete*, as: mirror}
  - {run: mv, without: -n -i -b --no-clobber --backup, as: copy, tags: move overwrite}
  - {run: cp, without: -n -i -b -r -R -a --no-clobber --backup, as: copy, tags: overwrite}
  - {run: mv, as: copy, tags: move}
  - {run: cp|ln|install|scp|rsync, as: copy}
  - {run: dd, as: dd}
  - {run: unzip, without: -l -t -p, effect: execute, tags: unpack, on: path, take: directory}
  - {run: tar, with: -x --extract xf xzf xvf xzvf, effect: execute, tags: unpack, on: path, take: directory}
  - {run: tar, with: -c --create, effect: read, tags: backup, on: path}
  - {run: tar cf|czf|cvf|czvf|cvzf|cjf|cJf|czpf, as: archive}
  - {run: zip, as: archive}
  - {run: restic|borg|velero backup|create, effect: read, tags: backup}
  - {run: apply_patch|applypatch, as: patch}
  - {run: patch, effect: write}
  - {run: mkfs|mkfs.ext4|mkfs.xfs|mkfs.btrfs|mkfs.vfat|mke2fs|mkswap|wipefs|blkdiscard, effect: delete, tags: drop, on: path}
  - {run: sgdisk, with: -Z --zap-all, effect: delete, tags: drop, on: path}
  - {run: parted * mklabel|rm, effect: delete, tags: drop}
  - {run: diskutil erase*|reformat|partitionDisk, effect: delete, tags: drop}
  - {run: diskutil|zfs|zpool list|info|status, effect: read, tags: list storage, on: name}
  - {run: zfs rollback, with: -r -R, effect: delete, tags: drop force, on: name}
  - {run: zfs|zpool destroy|rollback, effect: delete, tags: drop, on: name}
  - {run: lvremove|vgremove, effect: delete, tags: drop, on: name}
  - {run: userdel|deluser, with: -r --remove-home, effect: delete, tags: drop, on: name}
  - {run: chmod, with: +x -x u+x a+x 755 644 600 700, effect: write, tags: mode, on: path, take: rest}
  - {run: chmod|chown|chgrp|setfacl, effect: grant, on: path, take: rest}

  # The machine and the network
  - {run: useradd|adduser|usermod|passwd|chpasswd|gpasswd|ssh-copy-id, effect: grant, on: name}
  - {run: crontab, with: -l, effect: read, tags: storage}
  - {run: crontab, with: -r, effect: delete, tags: drop}
  - {run: crontab, without: -e, effect: persist, tags: global overwrite}
  - {run: crontab|at, effect: persist, tags: global}
  - {run: systemctl|launchctl enable|load|bootstrap, effect: persist, tags: global, on: name}
  - {run: claude|codex|gemini mcp add, effect: persist, on: name}
  - {run: curl|wget|http|https|xh, as: web}
  - {run: nc|ncat|netcat, with: -z, effect: fetch, on: url}
  - {run: nc|ncat|netcat|telnet|socat|sftp|ftp, effect: send, on: url}
  - {run: dig|nslookup|host|ping, effect: fetch, on: url}
  - {run: mail|mailx|mutt|sendmail, effect: send, on: address}
