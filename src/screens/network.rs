//! The parts that every form and invitation to another device is made of.

use crate::browser::address;
use crate::model::network::{Address, Failure, Invitation, Relay};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub invitation: Invitation,
    pub on_edit: Callback<Invitation>,
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub label: Message,
    pub invitation: Invitation,
    pub on_edit: Callback<Invitation>,
}

/// A link that is pasted into it fills in the servers too.
#[component]
pub fn CodeField(CodeProps { label, invitation, on_edit }: &CodeProps) -> Html {
    let (before, usual) =
        (invitation.clone(), use_store().room.usual_server.clone().unwrap_or_default());
    html! { <TextField {label} value={invitation.code.clone()} on_input={on_edit.reform(move |typed| before.with_code(typed, &usual))} /> }
}

/// The broker, and under it a relay for those who need one.
#[component]
pub fn ServerFields(FieldProps { invitation, on_edit }: &FieldProps) -> Html {
    let words = use_words();
    let has_relay = *use_memo((), |()| !invitation.relay.urls.is_empty());
    let field = |label: Message, value: &str, set: fn(&mut Invitation, String)| {
        let before = invitation.clone();
        let on_input = on_edit.reform(move |typed| {
            let mut after = before.clone();
            set(&mut after, typed);
            after
        });
        html! { <TextField {label} value={value.to_owned()} {on_input} /> }
    };
    let Relay { urls, username, credential } = &invitation.relay;
    html! {
        <>
            { field(words.get("room-server"), &invitation.server, |it, typed| it.server = typed) }
            <details class="far-settings relay" open={has_relay}>
                <summary>{ words.get("relay-title") }</summary>
                { field(words.get("relay-address"), urls, |it, typed| it.relay.urls = typed) }
                { field(words.get("relay-user"), username, |it, typed| it.relay.username = typed) }
                { field(words.get("relay-password"), credential, |it, typed| it.relay.credential = typed) }
                <p class="hint">{ words.get("relay-is-shared") }</p>
            </details>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConnectionProps {
    pub invitation: Invitation,
    pub on_edit: Callback<Invitation>,
    /// Further settings.
    #[prop_or_default]
    pub children: Html,
}

/// What few will change. It starts open if the link names a server of its own.
#[component]
pub fn ConnectionSettings(
    ConnectionProps { invitation, on_edit, children }: &ConnectionProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_unusual =
        *use_memo((), |()| store.room.usual_server.as_ref() != Some(&invitation.server));
    html! {
        <details class="far-settings" open={is_unusual}>
            <summary>{ words.get("remote-settings") }</summary>
            <ServerFields invitation={invitation.clone()} {on_edit} />
            { children.clone() }
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct RemedyProps {
    pub failure: Failure,
}

/// What to try, where there is more to say than the failure does.
#[component]
pub fn Remedy(RemedyProps { failure }: &RemedyProps) -> Html {
    let words = use_words();
    html! {
        if *failure == Failure::Blocked {
            <p class="hint">{ words.get("room-blocked-advice") }</p>
        } else if *failure == Failure::ThisIsOlder {
            <Button look={Look::Primary} symbol="again" onpress={|()| address::reload_newest()}>{ words.get("room-reload") }</Button>
        }
    }
}

/// The link to `address`, which opens the `form`.
pub fn link_to(state: &State, form: Route, address: &Address) -> Route {
    form.with_query(address.query(state.room.usual_server.as_deref().unwrap_or_default()))
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub title: Message,
    pub address: Address,
    pub form: Route,
}

/// A code, its link and its QR code.
#[component]
pub fn InvitationCard(CardProps { title, address, form }: &CardProps) -> Html {
    let (store, words, copier) = (use_store(), use_words(), use_copier());
    let (route, is_only_here) = (link_to(&store, form.clone(), address), address::is_loopback());
    let purpose = if is_only_here {
        let way_in = match form {
            Route::Transfer(_) => words.get("transfer-title"),
            _ => words.get("room-join"),
        };
        words.get("room-link-only-here").with("way", way_in)
    } else {
        words.get("room-link-purpose")
    };
    html! {
        <div class="card invitation">
            if !is_only_here {
                <QrCode link={address::of(&route.hash())} />
            }
            <div class="stack">
                <h2>{ title }</h2>
                <p class="room-code" translate="no">{ verbatim(address.code) }</p>
                <LinkField route={route.clone()} {purpose} copier={copier.clone()} />
                <Button look={Look::Primary} onpress={copier.on_copy()}>{ words.get("copy-link") }</Button>
                <ShareLinkButton {route} copier={copier.clone()} />
                if address.servers.relay.is_some() {
                    <p class="hint">{ words.get("relay-is-in-link") }</p>
                }
            </div>
        </div>
    }
}

#[component]
pub fn OneMoment() -> Html {
    let words = use_words();
    html! { <Screen step="loading"><div class="page centred"><Heading>{ words.get("room-loading") }</Heading></div></Screen> }
}
