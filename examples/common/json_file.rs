//! Reading an example's JSON file, however it was saved.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::de::DeserializeOwned;

const MOST_MEGABYTES: u64 = 500;

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Box<dyn Error>> {
    let (file, limit) = (File::open(path)?, MOST_MEGABYTES * 1_000_000);
    let mut bytes = Vec::new();
    // A pipe has no length, so the reading is limited too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(format!("the file is larger than {MOST_MEGABYTES} MB").into());
    }
    parse(&bytes)
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Box<dyn Error>> {
    // JSON starts with ASCII, which shows UTF-16 even without a byte-order mark.
    let guess = match bytes {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (text, encoding, is_malformed) = guess.decode(bytes);
    if is_malformed {
        return Err(format!("the text is not valid {}; save it as UTF-8", encoding.name()).into());
    }
    serde_json::from_str(&text).map_err(|error| format!("not a file of shots: {error}").into())
}
