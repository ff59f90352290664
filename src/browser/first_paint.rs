//! Taking over from the static first question in `index.html`.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// Moves what was typed while loading into `field`, and says if it was already submitted.
pub fn hand_over_to(field: &HtmlInputElement) -> bool {
    let early = document().get_element_by_id("early-name");
    let Some(early) = early.and_then(|element| element.dyn_into::<HtmlInputElement>().ok()) else {
        return false;
    };
    if early.offset_parent().is_none() {
        return false;
    }
    // The next question may be drawn before the static page has gone.
    early.set_id("");
    field.set_value(&early.value());
    if let (Ok(Some(start)), Ok(Some(end))) = (early.selection_start(), early.selection_end()) {
        let _ = field.set_selection_range(start, end);
    }
    early.has_attribute("data-submitted")
}

/// Removes the static page. Focus should have moved first, so that a tablet's keyboard stays up.
pub fn remove() {
    if let Some(page) = document().get_element_by_id("first-paint") {
        page.remove();
    }
}
