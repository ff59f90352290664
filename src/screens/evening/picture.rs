//! The podium as a picture to keep. The page's policy lets no drawing be loaded as an image, so
//! the portraits are copied to a canvas path by path.

use gloo::file::{Blob, File};
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d as Pen, Element, HtmlCanvasElement, Path2d};

use super::podium::Step;
use crate::browser::files;
use crate::components::{colour_value, portrait_symbol};
use crate::model::people::Person;

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 900;
const FLOOR: f64 = 810.0;
const MARGIN: f64 = 60.0;
const INK: &str = "#2b2118";
const CREAM: &str = "#fff8e7";

pub fn draw(title: &str, date: &str, steps: &[Step]) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH);
    canvas.set_height(HEIGHT);
    let pen: Pen = canvas.get_context("2d").ok()??.unchecked_into();
    let (width, height) = (f64::from(WIDTH), f64::from(HEIGHT));
    fill(&pen, "#1d6546", [0.0, 0.0, width, height]);
    fill(&pen, "#2e1d12", [0.0, FLOOR, width, height - FLOOR]);
    write(&pen, title, "#f7d987", 72, [width / 2.0, 130.0, width - 2.0 * MARGIN]);
    write(&pen, date, CREAM, 36, [width / 2.0, FLOOR + 56.0, width]);

    let people = f64::from(u32::try_from(steps.len()).ok()?);
    let room = ((width - 2.0 * MARGIN) / people).min(320.0);
    for (count, Step { place, person, award }) in (0..).zip(steps) {
        let (colour, rise) = match place {
            1 => ("#e8bb55", 310.0),
            2 => ("#c9ced4", 250.0),
            3 => ("#cf8a4e", 200.0),
            _ => ("#e6dcc3", 160.0),
        };
        let left = (width - room * people) / 2.0 + room * f64::from(count);
        let (top, size, middle) = (FLOOR - rise, room * 0.75, left + room / 2.0);
        portrait(&pen, person, [middle - size / 2.0, top - 70.0 - size], size)?;
        write(&pen, person.name.as_str(), CREAM, 44, [middle, top - 22.0, room - 10.0]);
        fill(&pen, colour, [left + 2.0, top, room - 4.0, rise]);
        write(&pen, &place.to_string(), INK, 80, [middle, top + 84.0, room]);
        write(&pen, &award.text(), INK, 26, [middle, top + 130.0, room - 14.0]);
    }
    Some(canvas)
}

pub async fn as_file(canvas: Option<HtmlCanvasElement>) -> Option<File> {
    let canvas = canvas?;
    let encoded = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
    let blob: web_sys::Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
    Some(files::named("podium", "png", "image/png", Blob::from(blob)))
}

fn fill(pen: &Pen, colour: &str, [left, top, width, height]: [f64; 4]) {
    pen.set_fill_style_str(colour);
    pen.fill_rect(left, top, width, height);
}

fn write(pen: &Pen, text: &str, colour: &str, size: u32, [middle, baseline, widest]: [f64; 3]) {
    pen.set_fill_style_str(colour);
    let set_size = |size: f64| pen.set_font(&format!("bold {size}px Palatino, Georgia, serif"));
    set_size(size.into());
    // Smaller letters look better than squeezed ones.
    let width = pen.measure_text(text).map_or(widest, |it| it.width());
    set_size(f64::from(size) * (widest / width).min(1.0));
    pen.set_text_align("center");
    let _ = pen.fill_text(text, middle, baseline);
}

fn portrait(pen: &Pen, person: &Person, [left, top]: [f64; 2], size: f64) -> Option<()> {
    pen.set_transform(size / 100.0, 0.0, 0.0, size / 100.0, left, top).ok()?;
    pen.set_fill_style_str(colour_value(person.colour));
    pen.fill_with_path_2d(
        &Path2d::new_with_path_string("M0 50a50 50 0 1 0 100 0A50 50 0 1 0 0 50").ok()?,
    );
    pen.set_stroke_style_str(INK);
    pen.set_line_width(2.6);
    pen.set_line_join("round");
    pen.set_line_cap("round");
    let symbol = document().get_element_by_id(portrait_symbol(person.portrait))?;
    for part in std::iter::successors(symbol.first_element_child(), Element::next_element_sibling) {
        let path = Path2d::new_with_path_string(&part.get_attribute("d")?).ok()?;
        if let Some(colour) = part.get_attribute("fill").filter(|colour| colour != "none") {
            pen.set_fill_style_str(&colour);
            pen.fill_with_path_2d(&path);
        }
        if !part.has_attribute("stroke") {
            pen.stroke_with_path(&path);
        }
    }
    pen.reset_transform().ok()
}
