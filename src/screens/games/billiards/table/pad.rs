//! A surface that follows one finger, pen or mouse, even beyond its edge.

use crate::screens::games::billiards::gestures::{Drag, Fingers, Gesture};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_drag: Callback<Drag>,
    pub children: Html,
}

#[component]
pub fn Pad(Props { on_drag, children }: &Props) -> Html {
    let pad = use_node_ref();
    let fingers = use_mut_ref(Fingers::default);
    let on_pointer = Callback::from({
        let (pad, on_drag) = (pad.clone(), on_drag.clone());
        move |event| {
            let gesture = pad.cast().and_then(|pad| fingers.borrow_mut().follow(&event, &pad));
            if let Some(Gesture::Drag(drag)) = gesture {
                on_drag.emit(drag);
            }
        }
    });
    html! {
        <div
            class="pad"
            ref={pad}
            onpointerdown={&on_pointer}
            onpointermove={&on_pointer}
            onpointerup={&on_pointer}
            onpointercancel={&on_pointer}
        >
            { children.clone() }
        </div>
    }
}
