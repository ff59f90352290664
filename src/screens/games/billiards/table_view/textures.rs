//! The two textures, which are made here rather than downloaded.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::webgl::Gl;
use crate::model::{Dice, SeededDice};

/// Grey static. Stretched, it is the grain of the wood; fine, it is the nap of the cloth.
pub fn upload_noise(gl: &Gl) -> Option<()> {
    const SIDE: i32 = 128;
    let mut dice = SeededDice::new(1);
    let greys: Vec<u8> = (0..SIDE * SIDE).map(|_| dice.below(256).to_le_bytes()[0]).collect();
    gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
        Gl::TEXTURE_2D,
        0,
        Gl::R8.cast_signed(),
        SIDE,
        SIDE,
        0,
        Gl::RED,
        Gl::UNSIGNED_BYTE,
        Some(&greys),
    )
    .ok()
}

/// The balls' numbers in four rows of four, in the system's font.
pub fn upload_numerals(gl: &Gl) -> Option<()> {
    const CELL: u32 = 128;
    let sheet: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    sheet.set_width(4 * CELL);
    sheet.set_height(4 * CELL);
    let pen: CanvasRenderingContext2d = sheet.get_context("2d").ok()??.unchecked_into();
    pen.set_text_align("center");
    for number in 1..16 {
        let [x, y] = [number % 4, number / 4].map(|cell| f64::from(cell * CELL + CELL / 2));
        let (font, baseline) = match number {
            6 | 9 => ("bold 104px Arial, sans-serif", 30.0),
            ..10 => ("bold 116px Arial, sans-serif", 41.0),
            _ => ("bold 98px Arial, sans-serif", 35.0),
        };
        pen.set_font(font);
        pen.fill_text_with_max_width(&number.to_string(), x, y + baseline, 96.0).ok()?;
        // A line tells the 6 from the 9, whichever way up they lie.
        if matches!(number, 6 | 9) {
            pen.fill_rect(x - 24.0, y + 39.0, 48.0, 10.0);
        }
    }
    let (format, kind) = (Gl::RGBA, Gl::UNSIGNED_BYTE);
    gl.tex_image_2d_with_u32_and_u32_and_html_canvas_element(
        Gl::TEXTURE_2D,
        0,
        format.cast_signed(),
        format,
        kind,
        &sheet,
    )
    .ok()
}
