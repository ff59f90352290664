//! Taking a file out of Parlour.

use gloo::file::File;
use yew::prelude::*;

use super::{Button, Look};
use crate::browser::files;
use crate::words::Message;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Writes the file, once it is wanted.
    pub file: Callback<(), File>,
    #[prop_or_default]
    pub look: Look,
    /// What a screen reader calls it, to tell it from others with the same words.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// The words of a second button, which is there if the system has a share sheet for files.
    #[prop_or_default]
    pub share: Option<Message>,
    /// What goes into the file is still being read.
    #[prop_or_default]
    pub is_idle: bool,
    /// The file has been downloaded or sent.
    #[prop_or_default]
    pub on_taken: Callback<()>,
    pub children: Html,
}

#[component]
pub fn DownloadButton(props: &Props) -> Html {
    let hand_to = |take: fn(File, Callback<()>)| {
        let (file, on_taken) = (props.file.clone(), props.on_taken.clone());
        move |()| take(file.emit(()), on_taken.clone())
    };
    html! {
        <>
            <Button look={props.look} label={&props.label} is_idle={props.is_idle} onpress={hand_to(files::download)}>
                { props.children.clone() }
            </Button>
            if let Some(share) = props.share.as_ref().filter(|_| files::can_share()) {
                <Button is_idle={props.is_idle} onpress={hand_to(files::share)}>{ share }</Button>
            }
        </>
    }
}
