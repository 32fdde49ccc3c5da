# Every tag that the embedded catalogue gives an effect. docs/effects.md says what each means.
# A rule may test for these, and for those of the user's own `tools`.
[apply, auth, backup, build, changes, ci, commit, config, copy, create, deploy, discard, drop,
 fetched-code, folder, force-push, git, global, history, install, lease, list, mode, plan, prose,
 publish, push, remote, rewrite, saved-plan, scratch, search, secret, sql, startup, test, unparsed,
 web, workspace]
