//! Chance, from the browser's `crypto.getRandomValues`.

use super::failure;
use crate::model::fair_below;
use crate::model::network::Key;

/// One of `options`, each equally likely. `None` means that the page now shows a failure.
pub fn choose<T: Copy>(options: &[T]) -> Option<T> {
    let count = u32::try_from(options.len()).ok()?;
    let index = fair_below(count, getrandom::u32).inspect_err(|_| report_no_entropy()).ok()?;
    options.get(index as usize).copied()
}

/// A seed for a model's dice. `None` means that the page now shows a failure.
pub fn seed() -> Option<u64> {
    getrandom::u64().inspect_err(|_| report_no_entropy()).ok()
}

/// The seed of a device's secrets on the network. `None` is as for [`seed`].
pub fn key() -> Option<Key> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).inspect_err(|_| report_no_entropy()).ok()?;
    Some(Key(bytes))
}

/// Where a page's ids start. Having no chance stops no game between people, so it is not reported.
pub fn id_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}

fn report_no_entropy() {
    failure::report("failure-no-chance");
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    #[wasm_bindgen_test]
    fn real_entropy_is_uniform_and_has_no_memory() {
        let mut pairs = [0_u32; 16];
        let draw = || super::choose(&[0, 1, 2, 3]).unwrap();
        for _ in 0..16_000 {
            pairs[4 * draw() + draw()] += 1;
        }
        // Seven standard deviations: a fair source fails less than once in 10¹⁰ runs.
        assert!(pairs.iter().all(|count| count.abs_diff(1000) < 215), "{pairs:?}");
    }
}
