//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use crate::words::use_words;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
}

/// Nothing, if the link is too long for a code.
#[component]
pub fn QrCode(Props { link }: &Props) -> Html {
    let words = use_words();
    let drawing = use_memo(link.clone(), |link| draw(link));
    html! {
        if let Some((side, path)) = (*drawing).clone() {
            <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={words.get("room-qr")}>
                <path d={path} />
            </svg>
        }
    }
}

/// The length of its side, and its path.
fn draw(link: &str) -> Option<(i32, AttrValue)> {
    let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some((code.size() + 2 * QUIET_ZONE, path.into()))
}
