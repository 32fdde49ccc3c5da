//! What is taken for a secret, what is not, and what redaction leaves.

use proptest::prelude::*;

use super::*;

fn found(text: &str) -> Vec<&str> {
    find(text).into_iter().map(|secret| &text[secret.at]).collect()
}

#[test]
fn finds_the_value_alone() {
    // Built here, so that secret scanners do not take this file for a leak.
    let token = format!("ghp_{}", "a1B2".repeat(9));
    let key = format!("{0}\n{0}==", "MIIEvQ12".repeat(4));
    let short = format!("sk-{}", "a1B2".repeat(6));
    let cases = [
        ("use {} here", token.as_str()),
        ("GITHUB_TOKEN={}", &token),
        ("-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----", &key),
        ("DB_PASSWORD={}\nDB_HOST=db.internal", "swordfish"),
        ("DB_PASSWORD={}\r\nDB_HOST=db.internal", "marmot lantern 77"),
        (r#"{"body": "PORT=80\nDB_PASSWORD={}"}"#, "marmot lantern 77"),
        ("  2→  host: db\n  3→  password: {}\n", "otter velvet canyon 9"),
        ("name: any\npassword: at least 8 characters\ntoken: {}", &token),
        ("cd db\nPGPASSWORD={} psql shop\n", "swordfish"),
        ("PORT=80\nPGPASSWORD={} psql -h db\n", "swordfish"),
        (r#"{"password": "{}", "user": "ann"}"#, "open sesame 9"),
        (r#"{"body": "{\"apiKey\":\"{}\"}"}"#, "9f8e7d6c5b4a"),
        ("  client_secret: {}\n", "Zx81kq0PLm"),
        ("Your password is {}.", "tr0ub4dor"),
        ("login --password {} --user ann", "hunter22"),
        ("postgres://app:{}@db.internal/shop", "p@ss1"),
        ("-H 'Authorization: Bearer {}'", "abcDEF1234567890xyz"),
        ("NEXTAUTH_SECRET={}", "correcthorsebattery"),
        ("PAGERDUTY_TOKEN={}", "u+8fKq2zR7"),
        ("STATUS_PAGE_TOKEN={}", "8fKq2zR7aa"),
        ("SYNC_DB_PASSWORD={} ./sync", "a&b;c,d9"),
        ("STRIPE_KEY={}", "9f8e7d6c5b4a9f8e7d6c"),
        ("SECRET_KEY_BASE={}", "9f8e7d6c5b4a"),
        ("AWS_SECRET_ACCESS_KEY={}", "/K7mDq/bPx9fiCY+2w"),
        ("DB_PASSWORD={}", "$uperS3cret"),
        ("DB_PASSWORD={}", "84920173"),
        ("api_token: {}", "8492017355"),
        ("\u{1b}[1;32m{}\u{1b}[0m", &short),
        (r"\u001b[32m{}", &short),
        ("next=%2Fin%3Fk%3D{}", &short),
        (r"done\r{}", &short),
        ("tool{}", &token),
        ("\u{1b}[31mAPI_KEY\u{1b}[m\u{1b}[K={}", "9f8e7d6c5b4a"),
        ("access_token%3D{}%26a%3D1", "9f8e7d6c5b4a"),
        ("curl -s -u ann:{} https://x.example", "opensesame"),
        ("curl https://x.example \\\n  --user 'ann:{}'", "open sesame"),
        ("mysql -h db -uroot -p{} shop", "opensesame"),
        (r#"["redis-cli","-a","{}","ping"]"#, "opensesame"),
        ("sshpass -p '{}' ssh -p 2222 host", "opensesame"),
        ("- name: DB_PASSWORD\n  value: {}", "hunter22"),
        (r#"{"name":"API_TOKEN","value":"{}"}"#, "9f8e7d6c5b4a"),
        ("<password>{}</password>", "opensesame"),
        ("Server=db;Pwd={};Port=1", "opensesame"),
        ("CREATE USER ann WITH PASSWORD '{}';", "hunter22"),
        ("machine x.example login ann password {}", "opensesame"),
        ("**Password:** `{}`", "opensesame"),
        ("change the password to {}.", "hunter22"),
        ("change the password of the user to '{}'.", "open_sesame"),
        ("call set_password with {} now", "hunter22"),
        (r#"{"password": "{}"}"#, r#"it's \"9\""#),
        ("cvv: {}", "737"),
        ("pay with {} 12/29", "4242 4242 4242 4242"),
        ("ann,{},12/29", "378282246310005"),
        (r#"{"card_id": {}}"#, "5555555555554444"),
    ];
    for (frame, secret) in cases {
        assert_eq!(found(&frame.replace("{}", secret)), [secret], "{frame}");
    }
}

#[test]
fn leaves_code_and_identifiers() {
    for text in [
        "token = getToken()",
        "password: string;",
        "hash the password with argon2id",
        "let secret = config.oauth2_secret;",
        "password = args[1]",
        "if password == other1234 {",
        "API_KEY=${API_KEY}",
        "API_KEY=your_key_123",
        r#"{"password": "Enter your password", "max_token": "12345678a", "tokens": 123456789}"#,
        "next_page_token: CiAKGjBpNDd2Nmp2",
        "the task-management-dashboard-component",
        "-----BEGIN PUBLIC KEY-----\nMIIEvQ12MIIEvQ12MIIEvQ12",
        "pay GB29NWBK60161331926819, tell ann@x.example, see https://x.example:8080/a@b",
        "nextPageToken=CiAKGjBpNDd2Nmp2 NEXT_TOKEN=CiAKGjBpNDd2Nmp2",
        "TOKEN_URL=auth2.example.org/v1 SECRET_NAME=prod-db-2024 PRIMARY_KEY=9f8e7d6c5b4a9f8e7d6c",
        "DB_PASSWORD=$DB_PASS API_KEY=$(cat key) PASSWORD=/run/secrets/db1 PWD=/srv/app2",
        r#"{"object_key": "a/9f8e7d6c5b4a9f8e7d6c", "issue_key": "SHOP-1234", "token": "2026-03-01"}"#,
        "mkdir -p build/out1 && docker run -u 1000:1000 -p8080:80 app; mysql -u root -p shop",
        "docker login && docker run -p app1",
        "led_pin = 13; spin: 1234",
        "4242 4242 4242 4243, 1772366400000004, 0.4242424242424242, order-4242424242424242",
        r#"{"order_id": 4242424242424242} ES91 4242 4242 4242 4242 1332"#,
    ] {
        assert_eq!(found(text), [""; 0], "{text}");
    }
}

#[test]
fn a_secret_has_its_kind_its_service_and_its_name() {
    let key = ["sk", "live", &"a1B2".repeat(6)].join("_");
    let text = format!(
        "STRIPE_KEY={key}\nPAYMENTS={key}\nDB_URL=postgres://app:hunter22@db/shop\ncard: 4242424242424242"
    );
    let told: Vec<_> =
        find(&text).into_iter().map(|it| (it.kind, it.service, &text[it.name.unwrap()])).collect();
    let expected = [
        (Kind::Key, Some("stripe"), "STRIPE_KEY"),
        (Kind::Key, Some("stripe"), "PAYMENTS"),
        (Kind::Password, None, "DB_URL"),
        (Kind::Card, None, "card"),
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_card_keeps_its_last_digits() {
    assert_eq!(
        redact(r#"{"a":4242424242424242,"b":"4242-4242-4242-4242"}"#),
        r#"{"a":"[redacted]4242","b":"[redacted]4242"}"#
    );
}

#[test]
fn every_pattern_compiles_and_needs_some_text() {
    assert!(catalogue::CATALOGUE.shapes.iter().all(|shape| !shape.pattern.is_in("")));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn json_stays_valid(
        key in "(password|token|note|password=|token:)",
        text in r#"(password|TOKEN|a1b2c3d4|://|bearer | is |curl -u |mysql -p|12345678|value|[=:@ "'\\\né,}\x01])*"#,
    ) {
        let json = serde_json::json!({ key: text, "password": 123456789, "z": [text, "a1b2c3d4"] }).to_string();
        let redacted = redact(&json);
        prop_assert!(serde_json::from_str::<serde_json::Value>(&redacted).is_ok(), "{redacted}");
    }
}
