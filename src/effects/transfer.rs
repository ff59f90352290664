//! Runs a transfer for as long as its screen is on show.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::entropy;
use crate::browser::peer::{self, News, Peer, Settings};
use crate::model::network::{Address, Code, Purpose, Servers};
use crate::model::transfer::{Request, Transfer, View};

/// A joiner has the other device's code, and the backup to send there.
pub type TransferStart = (Servers, Option<(Code, String)>);

pub struct TransferHandle {
    pub view: Option<View>,
    pub is_opener: bool,
    pub on_start: Callback<TransferStart>,
    pub on_request: Callback<Request>,
}

#[hook]
pub fn use_transfer(settings: &Settings) -> TransferHandle {
    let (view, is_opener) = (use_state(|| None), use_state(|| false));
    let running = use_mut_ref(|| None::<Rc<Peer<Transfer>>>);
    let on_start = {
        let (running, settings, view, is_opener) =
            (running.clone(), settings.clone(), view.setter(), is_opener.setter());
        move |start: TransferStart| {
            is_opener.set(start.1.is_none());
            let view = view.clone();
            let on_news = Callback::from(move |(News::View(latest) | News::Save(latest, _))| {
                view.set(Some(latest));
            });
            running.replace(begin(start).map(|transfer| Peer::start(transfer, &settings, on_news)));
        }
    };
    let on_request = move |request| {
        let peer = running.borrow().clone();
        if let Some(peer) = peer {
            peer.request(request);
        }
    };
    TransferHandle {
        view: (*view).clone(),
        is_opener: *is_opener,
        on_start: on_start.into(),
        on_request: on_request.into(),
    }
}

fn begin((servers, joining): TransferStart) -> Option<Transfer> {
    let address = |code| Address::new(servers, code, Purpose::Transfer);
    Some(match joining {
        Some((code, backup)) => {
            Transfer::join(address(code), backup, &entropy::key()?, peer::now())
        }
        None => Transfer::open(
            address(Code::from_bits(entropy::seed()?)),
            &entropy::key()?,
            peer::now(),
        ),
    })
}
