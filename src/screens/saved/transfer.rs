//! Joining this device's household and another's, with no file.

use std::rc::Rc;

use super::preview::Preview;
use crate::browser::peer::{self, Settings};
use crate::effects::{TransferStart, last_relay, use_entrance, use_transfer};
use crate::model::formats::backup::{self, Backup};
use crate::model::network::{Failure, Invitation};
use crate::model::transfer::{Request, Stage, View};
use crate::screens::network::{CodeField, ConnectionSettings, InvitationCard, OneMoment, Remedy};
use crate::screens::prelude::*;
use crate::screens::saving::LastReport;
use crate::store::Restore;

#[component]
pub fn TransferScreen() -> Html {
    let (store, words) = (use_store(), use_words());
    let toolbar = html! { <Toolbar back_label={words.get("saved-title")} on_back={store.sender(Journey::Up(Route::Saved))} /> };
    let settings = use_entrance().filter(|_| store.room.usual_server.is_some());
    html! {
        if let Some(settings) = settings {
            <Steps {settings} {toolbar} />
        } else {
            <OneMoment />
        }
    }
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    settings: Part<Settings>,
    toolbar: Html,
}

#[component]
fn Steps(StepsProps { settings, toolbar }: &StepsProps) -> Html {
    let (store, words, transfer) = (use_store(), use_words(), use_transfer(settings));
    let invitation = use_state(|| {
        let linked = Invitation::read(store.route().query(), &settings.broker);
        if linked.code.is_empty() { Invitation { relay: last_relay(), ..linked } } else { linked }
    });
    let (stage, accepted) =
        (transfer.view.as_ref().map(|view| view.stage.clone()), use_mut_ref(|| None::<Restore>));
    use_effect_with(stage == Some(Stage::Accepted), {
        let (store, accepted) = (store.clone(), accepted.clone());
        move |&is_due| {
            if is_due && let Some(restore) = accepted.take() {
                store.dispatch(restore);
            }
        }
    });
    let on_accept = {
        let (store, on_request, is_opener) =
            (store.clone(), transfer.on_request.clone(), transfer.is_opener);
        move |restore: Restore| {
            let Ok(both) = restore.0.restored(&store.household, &restore.1) else { return };
            accepted.replace(Some(restore));
            on_request.emit(if is_opener {
                Request::Offer(backup::write(&both, None))
            } else {
                Request::Accept
            });
        }
    };
    let (step, content) = match (&transfer.view, stage) {
        (_, Some(Stage::Deciding(text))) => {
            let on_cancel = transfer.on_request.reform(|()| Request::Decline);
            (
                "preview",
                html! { <Decision {text} is_opener={transfer.is_opener} {on_accept} {on_cancel} /> },
            )
        }
        (Some(view), Some(Stage::Waiting)) => ("code", html! { <Code view={view.clone()} /> }),
        (Some(view), Some(Stage::Sending | Stage::Receiving | Stage::Awaiting)) => {
            ("moving", html! { <Moving view={view.clone()} /> })
        }
        (_, Some(Stage::Accepted)) => (
            "joined",
            html! { <div class="page narrow"><Heading>{ words.get("transfer-accepted") }</Heading><div class="card"><LastReport /></div></div> },
        ),
        (view, _) => (
            "form",
            html! { <Form {invitation} view={view.clone()} on_start={&transfer.on_start} /> },
        ),
    };
    html! { <Screen {step} toolbar={toolbar.clone()}>{ content }</Screen> }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    invitation: UseStateHandle<Invitation>,
    /// Of the last try.
    view: Option<View>,
    on_start: Callback<TransferStart>,
}

#[component]
fn Form(FormProps { invitation, view, on_start }: &FormProps) -> Html {
    let (store, words, mistake) = (use_store(), use_words(), use_state(|| None));
    let start = |is_joining: bool| {
        let (store, words, invitation) = (store.clone(), words.clone(), invitation.clone());
        let (on_start, mistake) = (on_start.clone(), mistake.setter());
        move |()| {
            let servers =
                invitation.servers(store.room.usual_server.as_deref().unwrap_or_default());
            let code = is_joining
                .then(|| invitation.code.parse())
                .transpose()
                .map_err(|error| words.tell(&error));
            let checked = servers
                .map_err(|error| words.tell(&error))
                .and_then(|servers| Ok((servers, code?)));
            let sent = checked.map(|(servers, code)| {
                let offer = code.map(|code| (code, backup::write(&store.household, None)));
                on_start.emit((servers, offer));
            });
            mistake.set(sent.err());
        }
    };
    let (is_idle, is_linked) =
        (!store.household.is_whole() || !peer::is_supported(), !store.route().query().is_empty());
    let on_edit = use_callback(invitation.setter(), |edited, set| set.set(edited));
    html! {
        <div class="page narrow">
            <Heading>{ words.get("transfer-title") }</Heading>
            if !peer::is_supported() {
                <Warning>{ words.get("room-no-webrtc") }</Warning>
            }
            if let Some(mistake) = (*mistake).clone() {
                <div class="card"><ErrorNote>{ mistake }</ErrorNote></div>
            } else if let Some(view) = view.clone() {
                <Outcome {view} />
            }
            if !is_linked {
                <Card title={words.get("transfer-first")}>
                    <p>{ words.get("transfer-about") }</p>
                    <div class="actions"><Button look={Look::Primary} {is_idle} onpress={start(false)}>{ words.get("transfer-show-code") }</Button></div>
                </Card>
            }
            <Card title={words.get("transfer-second")}>
                <CodeField label={words.get("transfer-code")} invitation={(**invitation).clone()} on_edit={&on_edit} />
                <p>{ words.get("transfer-consent") }</p>
                <div class="actions">
                    <Button look={if is_linked { Look::Primary } else { Look::default() }} {is_idle} onpress={start(true)}>{ words.get("transfer-send") }</Button>
                </div>
            </Card>
            <ConnectionSettings invitation={(**invitation).clone()} {on_edit} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    view: View,
}

/// How a try is going, or why it came to nothing.
#[component]
fn Outcome(Props { view }: &Props) -> Html {
    let words = use_words();
    html! {
        <div class="card stack">
            if let Stage::Failed(failure) = view.stage {
                <ErrorNote>
                    { match failure {
                        Failure::UnknownRoom => words.get("transfer-unknown"),
                        Failure::BrokenOff => words.get("transfer-broken-off"),
                        other => words.tell(&other),
                    } }
                </ErrorNote>
                <Remedy {failure} />
            } else if view.stage == Stage::Declined {
                <p role="status">{ words.get("transfer-declined") }</p>
            } else {
                <p role="status">{ if view.is_server_slow { words.get("room-server-slow") } else { words.get("room-connecting") } }</p>
            }
        </div>
    }
}

#[component]
fn Code(Props { view }: &Props) -> Html {
    let words = use_words();
    html! {
        <div class="page terms">
            <Heading>{ words.get("transfer-waiting") }</Heading>
            <InvitationCard title={words.get("transfer-code")} address={view.address.clone()} form={Route::Transfer(String::new())} />
        </div>
    }
}

#[component]
fn Moving(Props { view }: &Props) -> Html {
    let (words, [done, total]) = (use_words(), view.progress);
    let title = if view.stage == Stage::Awaiting {
        words.get("transfer-awaited")
    } else {
        words.get("transfer-moving")
    };
    html! {
        <div class="page centred">
            <div class="fan"><Token symbol={Route::Room.symbol()} /></div>
            <Heading>{ &title }</Heading>
            if done < total {
                <progress aria-label={title} value={done.to_string()} max={total.to_string()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DecisionProps {
    text: Rc<str>,
    is_opener: bool,
    on_accept: Callback<Restore>,
    on_cancel: Callback<()>,
}

#[component]
fn Decision(DecisionProps { text, is_opener, on_accept, on_cancel }: &DecisionProps) -> Html {
    let words = use_words();
    // Each device keeps its own settings.
    let read = use_memo((), |()| Backup::from_text(text).map(Backup::without_settings));
    match (*read).clone() {
        Ok(backup) => html! {
            <Preview question={words.get("transfer-question")} accept={words.get("transfer-accept")} {backup} {on_accept} {on_cancel}>
                if *is_opener {
                    <p>{ words.get("transfer-sends-back") }</p>
                }
            </Preview>
        },
        Err(why) => html! {
            <div class="page narrow">
                <Heading>{ words.get("transfer-title") }</Heading>
                <Warning>{ words.get("backup-refused").with("problem", words.tell(&why)) }</Warning>
                <div class="actions"><Button onpress={on_cancel}>{ words.get("cancel") }</Button></div>
            </div>
        },
    }
}
