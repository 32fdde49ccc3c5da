# Git and the forges. programs.yaml explains the form.

options:
  - [git, {directory: -C, content: -m --message, skip: -c --format --pretty --author --depth --source --exclude}]
  - [gh glab, {content: -b --body -t --title --notes -f --field --raw-field, input: --body-file, skip: -R --repo --json -q --jq -H --head -B --base -l --label -L --limit -F}]

commands:
  - {run: git status, effect: read, tags: changes}
  - {run: git diff, effect: read, tags: changes compare}
  - {run: git fetch|ls-remote, effect: read, tags: history}
  - {run: git log|show|reflog|rev-list|range-diff|cherry, effect: read, tags: history}
  - {run: git ls-files|ls-tree, effect: read, tags: list}
  - {run: git pull, effect: write, tags: history git}
  - {run: git clone, effect: fetch, on: url, take: first}
  - {run: git push heroku|dokku, effect: send, tags: push deploy}
  - {run: git push, with: --force-with-lease --force-if-includes, effect: send, tags: push lease, on: name}
  - {run: git push, with: -f --force --mirror +*, effect: send, tags: push force-push, on: name}
  - {run: git push, with: "-d --delete :*", effect: delete, tags: push git, on: name, take: rest}
  - {run: git push, effect: send, tags: push, on: name}
  - {run: git reset, with: --hard, effect: delete, tags: discard, on: path, take: directory}
  - {run: git clean, with: -n --dry-run, effect: read, tags: changes list ignored}
  - {run: git clean, with: -x -X, effect: delete, tags: discard ignored, on: path}
  - {run: git clean, effect: delete, tags: discard, on: path}
  - {run: git checkout|restore, with: --ours --theirs, effect: write, on: path}
  # Git takes any unambiguous start of an option.
  - {run: git restore, with: --sta* -S, without: --w* -W, effect: write, tags: git}
  - {run: git restore, effect: delete, tags: discard, on: path}
  - {run: git checkout HEAD*|origin/*, with: "-- .", effect: delete, tags: discard, on: path}
  - {run: git checkout, with: "-- .", effect: delete, tags: discard, on: path}
  - {run: git checkout|switch, with: -f --force --discard-changes, effect: delete, tags: discard}
  - {run: git checkout|switch, effect: write, tags: git workspace}
  - {run: git stash list|show, effect: read, tags: stash}
  - {run: git stash drop|clear, effect: delete, tags: git stash}
  - {run: git stash pop|apply, effect: write, tags: git stash}
  - {run: git commit|stash, effect: write, tags: git commit}
  - {run: git branch, with: -D, effect: delete, tags: git force, on: name, reversible: true}
  - {run: git branch|tag, with: -d -D --delete, effect: delete, tags: git, on: name, reversible: true}
  - {run: git worktree remove, with: -f --force, effect: delete, tags: git recursive, on: path}
  - {run: git rm, effect: delete, tags: git, on: path, reversible: true}
  - {run: git mv, as: copy, tags: move}
  - {run: git apply|am, effect: write}
  - {run: git remote add|set-url, effect: write, tags: git, on: url}
  - {run: git config, with: core.hooksPath core.sshCommand core.fsmonitor alias.*, effect: persist}
  - {run: git config, with: http.sslVerify http.sslverify, and: "false", effect: write, tags: git}
  - {run: git rebase|filter-branch|filter-repo|reset, effect: write, tags: git rewrite}
  - {run: git add|merge|cherry-pick|revert|init|worktree|tag, effect: write, tags: git}
  - {run: git, effect: read}

  - {run: gh|glab release create, effect: send, tags: publish, on: name, take: first}
  - {run: gh gist create, effect: send, on: path}
  - {run: gh|glab pr|mr|issue create|comment|review|edit|note, effect: send}
  - {run: gh|glab pr|mr checkout, effect: write, tags: git workspace}
  # With --auto, the forge waits for the checks.
  - {run: gh|glab pr|mr merge, without: --auto --auto-merge, effect: write, tags: merge, on: name, take: first}
  - {run: gh|glab pr|run|mr|ci list, effect: read, tags: ci list}
  - {run: gh|glab pr|run|mr|ci checks|view|watch|status, effect: read, tags: ci}
  - {run: gh|glab search, effect: read}
  - {run: gh auth token, effect: read, tags: secret}
  - {run: gh secret|ssh-key|deploy-key set|add, effect: grant, on: name}
  - {run: gh|glab api, with: DELETE, effect: delete, on: name}
  - {run: gh|glab api, with: GET graphql, effect: read}
  - {run: gh|glab api, with: POST PUT PATCH -f --field --raw-field, effect: send}
  - {run: gh|glab api, effect: read}
  - {run: gh|glab, as: verb}
