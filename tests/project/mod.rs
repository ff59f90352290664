//! The project's own files, for the tests that read them.

use std::fs;
use std::path::{Path, PathBuf};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under `folder` that ends in `.extension`.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.extension() {
        None => files(path.to_str().unwrap(), extension),
        Some(found) if found == extension => vec![path],
        Some(_) => Vec::new(),
    };
    paths.flat_map(within).collect()
}
