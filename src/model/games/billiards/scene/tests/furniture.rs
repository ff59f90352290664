//! The table that is drawn is the one that the balls bounce on.

use super::super::{Furniture, Solids};
use super::{assert_near, positions, vertices};
use crate::model::games::billiards::physics::{
    DVec2, DVec3, Equipment, Hole, NOSE_HEIGHT, Pocket, RADIUS, Style, Table, TableSize,
};

fn tables() -> [(Table, Vec<DVec3>); 2] {
    [TableSize::SevenFoot, TableSize::NineFoot].map(|size| {
        (
            Table::new(Equipment::Unfitted(size)),
            positions(
                Furniture::new(&Table::new(Equipment::Unfitted(size))).solids.floats(),
                Solids::ATTRIBUTES,
            ),
        )
    })
}

/// The height at which a plumb line over `place` first meets the mesh.
fn surface(mesh: &[DVec3], place: DVec2) -> f64 {
    let height = |corners: &[DVec3]| {
        let [a, b, c] = [0, 1, 2].map(|corner| corners[corner].truncate() - place);
        let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let weights = areas / areas.element_sum();
        (areas.element_sum().abs() > 1e-12 && weights.min_element() >= -1e-9)
            .then(|| weights.dot(DVec3::new(corners[0].z, corners[1].z, corners[2].z)))
    };
    mesh.chunks(3).filter_map(height).fold(f64::NEG_INFINITY, f64::max)
}

#[test]
fn every_nose_and_jaw_is_drawn_within_a_millimetre_of_where_balls_meet_it() {
    for (table, mesh) in tables() {
        for cushion in table.cushions() {
            let [start, end] = cushion.ends();
            let (place, step) = (start.lerp(end, 0.5), cushion.normal() * 0.001);
            assert!(surface(&mesh, place + step) < 1e-6, "something is in front of {place}");
            assert_near!(surface(&mesh, place - step), NOSE_HEIGHT, 0.004);
        }
    }
}

#[test]
fn the_cloth_ends_where_a_ball_drops() {
    for (table, mesh) in tables() {
        for Hole { centre, radius } in Pocket::ALL.map(|pocket| table.hole(pocket)) {
            let inward = (centre.clamp(DVec2::ZERO, table.size()) - centre).normalize();
            assert_near!(surface(&mesh, centre + inward * (radius + 0.001)), 0.0);
            for place in [centre, centre + inward * (radius - 0.001)] {
                assert!(surface(&mesh, place) < -2.0 * RADIUS, "no hole at {place}");
            }
        }
    }
}

#[test]
fn there_is_bare_cloth_all_over_the_bed() {
    let shares = [0.02, 0.3, 0.5, 0.98];
    for (table, mesh) in tables() {
        for share in shares.into_iter().flat_map(|x| shares.map(|y| DVec2::new(x, y))) {
            assert_near!(surface(&mesh, table.size() * share), 0.0);
        }
    }
}

#[test]
fn eighteen_diamonds_divide_the_width_in_four_and_the_length_in_eight() {
    for (table, mesh) in tables() {
        let is_inlay = |quad: &&[DVec3]| {
            quad.iter().all(|point| (point.z - NOSE_HEIGHT - 0.0004).abs() < 1e-6)
        };
        let diamonds: Vec<_> =
            mesh.chunks(6).filter(is_inlay).map(|quad| quad[0].midpoint(quad[2])).collect();
        assert_eq!(diamonds.len(), 18);
        for (axis, marks) in [(0, &[1, 2, 3][..]), (1, &[1, 2, 3, 5, 6, 7])] {
            for &mark in marks {
                let along = f64::from(mark) * table.size().x / 4.0;
                assert_eq!(diamonds.iter().filter(|it| (it[axis] - along).abs() < 1e-5).count(), 2);
            }
        }
    }
}

#[test]
fn every_vertex_is_finite_and_has_a_unit_normal() {
    let Furniture { solids, marks } =
        Furniture::new(&Table::new(Style::Pool(TableSize::NineFoot).equipment()));
    assert!(solids.floats().iter().chain(marks.floats()).all(|value| value.is_finite()));
    for vertex in vertices(solids.floats(), Solids::ATTRIBUTES) {
        assert_near!(DVec3::from_slice(&vertex[3..]).length(), 1.0);
    }
}
