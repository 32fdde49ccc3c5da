//! No rows make the reader of a database panic, and a family reads as it does among all sessions.
//!
//! Each line is a row. Its first byte picks its session and its message, and the rest is its JSON.

#![no_main]

use longwatch::fuzzing::{Item, family, items};
use rusqlite::Connection;

const OPENCODE: [&str; 2] = [
    r#"CREATE TABLE session (id, parent_id, directory, version);
       CREATE TABLE message (id, data);
       CREATE TABLE part (id, message_id, session_id, time_created, data);
       INSERT INTO session (id, parent_id) VALUES ('0', NULL), ('1', '0');
       INSERT INTO message VALUES (0, '{"role":"user"}'), (1, '{"role":"assistant"}'),
         (2, '{"role":"assistant","time":{"completed":9}}');"#,
    "INSERT INTO part VALUES (?1, ?2 / 2 % 4, CAST(?2 % 2 AS TEXT), ?1, CAST(?3 AS TEXT))",
];

const OPENCLAW: [&str; 2] = [
    "CREATE TABLE session_windows (session_id, session_key, spawned_by, created_at);
     CREATE TABLE transcript_events (session_id, seq, created_at, event_json, event_zstd);
     INSERT INTO session_windows VALUES ('0', 'a', NULL, 0), ('1', 'b', 'a', 1);",
    "INSERT INTO transcript_events VALUES (CAST(?2 % 2 AS TEXT), ?1, ?1, CAST(?3 AS TEXT), iif(?2 > 200, ?3, NULL))",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for [tables, insert] in [OPENCODE, OPENCLAW] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let database = Connection::open(file.path()).unwrap();
        database.execute_batch(&format!("PRAGMA synchronous = OFF; BEGIN; {tables}")).unwrap();
        for (number, line) in (0_i64..).zip(input.split(|&byte| byte == b'\n')) {
            let [place, json @ ..] = line else { continue };
            database.execute(insert, (number, *place, json)).unwrap();
        }
        database.execute_batch("COMMIT").unwrap();

        let (mut all, mut own) = (Vec::new(), Vec::new());
        items(file.path(), None, &mut |item: Item| all.push(format!("{item:?}")));
        family(file.path(), "1", &mut |item: Item| own.push(format!("{item:?}")));
        assert_eq!(own, all);
    }
});
