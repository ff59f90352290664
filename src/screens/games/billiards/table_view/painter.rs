//! Hands a frame's triangles to WebGL.

use web_sys::WebGlUniformLocation;

use super::textures;
use crate::browser::webgl::{self, Gl, Mesh, Program};
use crate::model::games::billiards::physics::{Equipment, Table};
use crate::model::games::billiards::scene::{Balls, Frame, Furniture, Marks, Solids, TO_LAMP};

/// The dark of the room, as red, green and blue.
const ROOM: [f32; 3] = [0.055, 0.04, 0.035];

/// A program, and where it takes the camera.
struct Brush {
    program: Program,
    camera: Option<WebGlUniformLocation>,
    eye: Option<WebGlUniformLocation>,
}

impl Brush {
    fn new(gl: &Gl, source: &str) -> Option<Self> {
        let program = Program::new(gl, include_str!("shaders/prelude.glsl"), source)?;
        program.select(gl);
        let uniform = |name| program.uniform(gl, name);
        gl.uniform3fv_with_f32_array(uniform("toLamp").as_ref(), &TO_LAMP.to_array().map(single));
        gl.uniform1i(uniform("numerals").as_ref(), 1);
        Some(Self { camera: uniform("camera"), eye: uniform("eye"), program })
    }

    fn select(&self, gl: &Gl, frame: &Frame) {
        self.program.select(gl);
        gl.uniform_matrix4fv_with_f32_array(self.camera.as_ref(), true, &frame.camera.matrix());
        gl.uniform3fv_with_f32_array(self.eye.as_ref(), &frame.camera.eye.to_array().map(single));
    }
}

/// Everything that lives on the graphics card, and is lost with its context.
pub struct Painter {
    gl: Gl,
    solids: Brush,
    marks: Brush,
    balls: Brush,
    /// The table that the two meshes below hold.
    furnished: Option<Equipment>,
    table: Mesh,
    table_marks: Mesh,
    cue: Mesh,
    under: Mesh,
    squares: Mesh,
    over: Mesh,
}

impl Painter {
    pub fn new(gl: Gl) -> Option<Self> {
        webgl::texture(&gl, 0, || textures::upload_noise(&gl))?;
        webgl::texture(&gl, 1, || textures::upload_numerals(&gl))?;
        gl.enable(Gl::DEPTH_TEST);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self {
            solids: Brush::new(&gl, include_str!("shaders/solids.glsl"))?,
            marks: Brush::new(&gl, include_str!("shaders/marks.glsl"))?,
            balls: Brush::new(&gl, include_str!("shaders/balls.glsl"))?,
            furnished: None,
            table: Mesh::new(&gl, &Solids::ATTRIBUTES)?,
            table_marks: Mesh::new(&gl, &Marks::ATTRIBUTES)?,
            cue: Mesh::new(&gl, &Solids::ATTRIBUTES)?,
            under: Mesh::new(&gl, &Marks::ATTRIBUTES)?,
            squares: Mesh::new(&gl, &Balls::ATTRIBUTES)?,
            over: Mesh::new(&gl, &Marks::ATTRIBUTES)?,
            gl,
        })
    }

    fn furnish(&mut self, equipment: Equipment) {
        let table = Table::new(equipment);
        let (gl, Furniture { solids, marks }) = (&self.gl, Furniture::new(&table));
        self.table.fill(gl, solids.floats());
        self.table_marks.fill(gl, marks.floats());
        self.solids.program.select(gl);
        let extent = table.size().to_array().map(single);
        gl.uniform2fv_with_f32_array(self.solids.program.uniform(gl, "table").as_ref(), &extent);
        self.balls.program.select(gl);
        gl.uniform1f(self.balls.program.uniform(gl, "radius").as_ref(), single(table.radius()));
    }

    pub fn paint(&mut self, equipment: Equipment, frame: &Frame) {
        if self.furnished.replace(equipment) != Some(equipment) {
            self.furnish(equipment);
        }
        let (gl, room) = (&self.gl, single(frame.room));
        gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
        gl.clear_color(ROOM[0] * room, ROOM[1] * room, ROOM[2] * room, room);
        gl.depth_mask(true);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);

        gl.disable(Gl::BLEND);
        self.solids.select(gl, frame);
        self.cue.fill(gl, frame.cue.floats()).draw(gl);
        self.table.draw(gl);

        gl.enable(Gl::BLEND);
        gl.depth_mask(false);
        self.marks.select(gl, frame);
        self.under.fill(gl, frame.under.floats()).draw(gl);
        self.table_marks.draw(gl);

        gl.depth_mask(true);
        self.balls.select(gl, frame);
        self.squares.fill(gl, frame.balls.floats()).draw(gl);

        gl.depth_mask(false);
        self.marks.program.select(gl);
        self.over.fill(gl, frame.over.floats()).draw(gl);
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a picture needs no more")]
fn single(value: f64) -> f32 {
    value as f32
}
