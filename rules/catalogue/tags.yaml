# Every tag that the embedded catalogue gives an effect. docs/rules.md says what each means.
# A rule may test for these, and for those of the user's own `tools`.
[apply, auth, backup, build, changes, check, ci, commit, compare, config, copy, create, data, database, deploy,
 discard, drop, fetched-code, folder, force, force-push, git, global, history, ignored, install, lease, list,
 merge, migrate, mode, move, overwrite, partial, plan, private-key, prose, public, publish, push, recursive,
 remote, restart, rewrite, root, saved-plan, scratch, search, secret, size, sql, startup, stash, storage, test,
 unguard, unpack, unparsed, web, widen, workspace]
