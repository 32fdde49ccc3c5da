//! Any rule file is either loaded or refused with a message.

#![no_main]

use longwatch::fuzzing::{Rules, Sources};

libfuzzer_sys::fuzz_target!(|yaml: &[u8]| {
    let file = tempfile::Builder::new().suffix(".yaml").tempfile().unwrap();
    std::fs::write(&file, yaml).unwrap();
    let sources = Sources { paths: vec![file.path().into()], without_defaults: true, ..Sources::default() };
    if let Err(error) = Rules::load(&sources) {
        assert!(!error.to_string().is_empty());
    }
});
