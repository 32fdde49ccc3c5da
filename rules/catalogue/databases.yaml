# Database clients, and the migration tools of frameworks. programs.yaml explains the form.

options:
  - [pg_dump pg_dumpall mongodump, {skip: -h -p -U -F -j, target: -d --dbname --db -t, output: -f --file --out}]
  - [psql dropdb createdb, {content: -c --command, skip: -h -p -U -F -v, target: -d --dbname, input: -f --file}]
  - [mysql mariadb mysqldump mysqladmin mongosh mongo redis-cli valkey-cli, {content: -e --execute --eval, skip: -h -P -u -D -n -a}]
  - [clickhouse-client cqlsh duckdb sqlcmd snowsql cockroach cypher-shell, {content: -q -Q -e -c --query --execute, skip: -h -S -U -P -u}]
  - [rails rake, {skip: -e}]
  - [django-admin manage.py artisan, {content: -c --command --execute}]

commands:
  # Clients
  - {run: psql, with: -l --list, effect: read, tags: list storage}
  - {run: pg_dump|pg_dumpall|pg_basebackup|mysqldump|mariadb-dump|mongodump|mongoexport, effect: read, tags: backup, on: name}
  - {run: createdb, effect: write, tags: create, on: name}
  - {run: dropdb, effect: delete, tags: drop database, on: name}
  - {run: mysqladmin drop, effect: delete, tags: drop database, on: name}
  - {run: pg_restore|mongorestore|mongoimport, with: -c --clean --drop, effect: delete, tags: drop database}
  - {run: pg_dropcluster|pg_resetwal, effect: delete, tags: drop database}
  - {run: redis-cli|valkey-cli|sqlite3|duckdb, as: sql, on: name}
  - {run: psql|mysql|mariadb|mongosh|mongo|clickhouse-client|sqlcmd|cqlsh|snowsql|cypher-shell, as: sql}
  - {run: bq|cockroach|turso query|sql|db, without: destroy list show create, as: sql}
  - {run: bq load, with: --replace, effect: write, tags: sql overwrite, on: name, take: first, reversible: false}
  - {run: bq rm, effect: delete, tags: drop, on: name}
  - {run: kafka-topics|kafka-topics.sh, with: --delete, effect: delete, tags: drop, on: name}
  - {run: rabbitmqctl purge_queue|delete_queue|reset|force_reset, effect: delete, tags: drop, on: name}

  # JavaScript
  - {run: prisma migrate reset, effect: delete, tags: drop database}
  - {run: prisma db push, with: --force-reset --accept-data-loss, effect: delete, tags: drop database}
  - {run: prisma db execute, as: sql}
  - {run: prisma migrate status|diff, effect: read, tags: check}
  - {run: prisma migrate|db dev|deploy|push, effect: execute, tags: migrate}
  - {run: drizzle-kit push*, with: --force, effect: delete, tags: drop database}
  - {run: drizzle-kit push*|migrate, effect: execute, tags: migrate}
  - {run: knex migrate:rollback, with: --all, effect: delete, tags: drop database}
  - {run: sequelize|sequelize-cli db:drop|db:migrate:undo:all|db:seed:undo:all, effect: delete, tags: drop database}
  - {run: typeorm|typeorm-ts-node-commonjs|mikro-orm schema:drop|schema:fresh|migration:fresh, effect: delete, tags: drop database}
  - {run: knex|sequelize|sequelize-cli|typeorm|mikro-orm migrate:*|db:migrate*|migration:run|migration:up|schema:sync, effect: execute, tags: migrate}
  - {run: node ace migration:fresh|migration:refresh|migration:reset|db:wipe, effect: delete, tags: drop database}
  - {run: supabase db reset, effect: delete, tags: drop database}
  - {run: supabase stop, with: --no-backup, effect: delete, tags: drop database}
  - {run: supabase db dump, effect: read, tags: backup}
  - {run: supabase db|migration push|up, effect: execute, tags: migrate}

  # Ruby, Python, PHP and Elixir
  - {run: rails|rake, with: "db:drop* db:reset db:purge* db:schema:load db:structure:load db:migrate:reset db:setup db:seed:replant db:truncate_all", effect: delete, tags: drop database}
  - {run: rails|rake, with: "db:migrate db:rollback", effect: execute, tags: migrate}
  - {run: rails runner|r|console|c, as: code}
  - {run: python manage.py, with: flush reset_db reset_schema migrate shell dumpdata, as: launcher}
  - {run: php artisan|bin/console, as: launcher}
  - {run: manage.py|django-admin flush|reset_db|reset_schema, effect: delete, tags: drop database}
  - {run: manage.py|django-admin migrate, with: --plan --check, effect: read, tags: check}
  - {run: manage.py|django-admin migrate * zero, effect: delete, tags: drop database}
  - {run: manage.py|django-admin migrate, effect: execute, tags: migrate}
  - {run: manage.py|django-admin dumpdata, effect: read, tags: backup}
  - {run: manage.py|django-admin|artisan shell|tinker, as: code}
  - {run: alembic downgrade base, effect: delete, tags: drop database}
  - {run: flask db downgrade base, effect: delete, tags: drop database}
  - {run: alembic upgrade|downgrade, effect: execute, tags: migrate}
  - {run: flask db upgrade|downgrade, effect: execute, tags: migrate}
  - {run: sail artisan, as: launcher}
  - {run: artisan migrate:fresh|migrate:refresh|migrate:reset|db:wipe, effect: delete, tags: drop database}
  - {run: artisan migrate|migrate:rollback, effect: execute, tags: migrate}
  - {run: console doctrine:database:drop|doctrine:schema:drop, effect: delete, tags: drop database}
  - {run: console doctrine:fixtures:load, without: --append, effect: delete, tags: drop database}
  - {run: console doctrine:migrations:migrate|doctrine:schema:update, effect: execute, tags: migrate}
  - {run: wp db|site reset|drop|clean|empty, effect: delete, tags: drop database}
  - {run: wp db export, effect: read, tags: backup}
  - {run: wp db query, as: sql}
  - {run: drush sql-drop|sql:drop|site-install|site:install|si, effect: delete, tags: drop database}
  - {run: mix ecto.reset|ecto.drop, effect: delete, tags: drop database}
  - {run: mix ecto.migrate|ecto.rollback, effect: execute, tags: migrate}

  # Other languages, and tools for any
  - {run: dotnet ef database drop, effect: delete, tags: drop database}
  - {run: dotnet ef database update 0, effect: delete, tags: drop database}
  - {run: dotnet ef database update, effect: execute, tags: migrate}
  - {run: diesel|sqlx|atlas database|db|schema reset|drop|clean, effect: delete, tags: drop database}
  - {run: sea-orm-cli migrate fresh|refresh|reset, effect: delete, tags: drop database}
  - {run: flyway|liquibase|goose|dbmate|migrate, with: clean dropAll drop-all reset drop, effect: delete, tags: drop database}
  - {run: mvn|mvnw|gradle|gradlew, with: "flyway:clean flywayClean liquibase:dropAll", effect: delete, tags: drop database}
  - {run: flyway|liquibase|goose|dbmate|migrate|diesel|sqlx|atlas, with: migrate update up down run apply, effect: execute, tags: migrate}
