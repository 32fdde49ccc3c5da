//! The trained weights, which `training/` writes to `model/`.

/// A row for each hashed word or pair of words.
pub fn words() -> &'static [[u8; 5]] {
    files()[0].as_chunks().0
}

/// The trees that score a pair of a call and a passage, as JSON.
pub fn forest() -> &'static [u8] {
    files()[1]
}

#[cfg(not(feature = "training"))]
fn files() -> [&'static [u8]; 2] {
    [include_bytes!("../model/words.bin"), include_bytes!("../model/forest.json")]
}

/// Training tries many weights with one binary.
#[cfg(feature = "training")]
fn files() -> [&'static [u8]; 2] {
    static FILES: std::sync::LazyLock<[Vec<u8>; 2]> = std::sync::LazyLock::new(|| {
        let folder = std::path::PathBuf::from(std::env::var_os("TRAINED_MODEL").unwrap_or("model".into()));
        ["words.bin", "forest.json"].map(|name| std::fs::read(folder.join(name)).expect("the model's files"))
    });
    [&FILES[0], &FILES[1]]
}
