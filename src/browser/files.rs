//! Files to and from the device.

#![cfg_attr(
    not(test),
    expect(clippy::unnecessary_wraps, reason = "`wasm_split` adds the failure of the download")
)]

use gloo::file::futures::read_as_bytes;
use gloo::file::{BlobContents, File, FileList, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_split_helpers::SplitLoaderError;
use web_sys::HtmlElement;
use yew::Callback;

use super::share::{self, Shared};
use super::{clock, install};
use crate::model::text_file::{self, FileError, Limit};

/// Safari reads the download only after its own "Do you want to download?" is answered.
const KEEP_DOWNLOAD_MS: u32 = 120_000;

/// `contents`, as `parlour-STEM-DATE.EXTENSION`.
pub fn named(stem: &str, extension: &str, media_type: &str, contents: impl BlobContents) -> File {
    let name = format!("parlour-{stem}-{}.{extension}", clock::Day::today());
    File::new_with_options(&name, contents, Some(media_type), None)
}

pub fn can_share() -> bool {
    share::takes(named("test", "csv", "text/csv", "").as_ref())
}

/// Hands the file to the share sheet. Some take only certain types, and the rest are downloaded.
pub fn share(file: File, on_taken: Callback<()>) {
    share::file(file.clone().as_ref(), move |shared| match shared {
        Shared::Sent => on_taken.emit(()),
        Shared::Cancelled => {}
        Shared::Failed => save(file, &on_taken),
    });
}

/// An app that is installed on an iPad cannot be relied on to download, but its sheet can save.
pub fn download(file: File, on_taken: Callback<()>) {
    if install::is_installed_on_ios() && can_share() {
        share(file, on_taken);
    } else {
        save(file, &on_taken);
    }
}

fn save(file: File, on_taken: &Callback<()>) {
    let (name, url) = (file.name(), ObjectUrl::from(file));
    match follow(&url, &name) {
        Ok(()) => on_taken.emit(()),
        Err(error) => web_sys::console::error_1(&error),
    }
    Timeout::new(KEEP_DOWNLOAD_MS, move || drop(url)).forget();
}

fn follow(url: &str, file_name: &str) -> Result<(), JsValue> {
    let link = document().create_element("a")?;
    link.set_attribute("href", url)?;
    link.set_attribute("download", file_name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

/// A file's name, and its text.
pub type Chosen = (String, Result<String, FileError>);

/// The limit on size is for all of them together. One that would pass it is refused unread.
pub async fn read_all(files: &FileList, limit: Limit) -> Vec<Chosen> {
    let (mut chosen, mut total) = (Vec::new(), 0);
    for file in files.iter() {
        let bytes = match limit.check(total + file.size()) {
            Ok(()) => read_as_bytes(file).await.map_err(|_| FileError::Unopened),
            Err(error) => Err(error),
        };
        total += bytes.as_ref().map_or(0, |_| file.size());
        let text = match bytes {
            Ok(bytes) => decode(&bytes, limit).await.unwrap_or(Err(FileError::NoDecoder)),
            Err(error) => Err(error),
        };
        chosen.push((file.name(), text));
    }
    chosen
}

/// The decoder's tables are large, so they are downloaded only once a file is chosen.
#[cfg(not(test))]
#[wasm_split_helpers::wasm_split(decoder, fallible)]
fn decode(bytes: &[u8], limit: Limit) -> Result<Result<String, FileError>, SplitLoaderError> {
    Ok(text_file::decode(bytes, limit).map(Into::into))
}

/// The tests' program is never split, so it has no loader to import.
#[cfg(test)]
fn decode(
    bytes: &[u8],
    limit: Limit,
) -> impl Future<Output = Result<Result<String, FileError>, SplitLoaderError>> {
    std::future::ready(Ok(text_file::decode(bytes, limit).map(Into::into)))
}
