//! The usual pictures of transistors, diodes and passives. Each reaches to [`REACH`] from the middle, where its pins start.

use std::f32::consts::PI;

use advisor_core::model::words::kicad::Drawing;

use super::symbol::{
    GRID, Mils, Point,
    Shape::{self, Circle, Filled, ThickLine, ThinLine},
};

pub const REACH: Mils = GRID;

/// A transistor has its base or gate on the left, and its collector or drain on top. A diode has its cathode on the
/// left. A passive stands upright, with pin 1 on top.
pub fn of(drawing: Drawing) -> Vec<Shape> {
    let plates =
        || [25, -25].map(|y| [ThickLine(vec![(-75, y), (75, y)]), ThinLine(vec![(0, y), (0, y.signum() * REACH)])]);
    match drawing {
        Drawing::Box => Vec::new(),
        Drawing::Npn => bipolar(0, arrow((0, -30), (90, -93))),
        Drawing::Pnp => bipolar(0, arrow((100, -100), (15, -40))),
        Drawing::Igbt => with(bipolar(-25, arrow((0, -30), (90, -93))), ThickLine(vec![(-25, 55), (-25, -55)])),
        Drawing::Nmos => mosfet(arrow((100, 0), (25, 0)), 1),
        Drawing::Pmos => mosfet(arrow((20, 0), (95, 0)), -1),
        Drawing::Diode => diode(vec![(-45, 50), (-45, -50)]),
        Drawing::Schottky => diode(vec![(-22, 32), (-22, 55), (-45, 55), (-45, -55), (-68, -55), (-68, -32)]),
        Drawing::Zener => diode(vec![(-20, 55), (-45, 55), (-45, -50)]),
        Drawing::Suppressor => diode(bent_bar(-45)),
        Drawing::BidirectionalSuppressor => vec![
            ThickLine(vec![(0, 0), (-85, 45), (-85, -45), (0, 0), (85, 45), (85, -45), (0, 0)]),
            ThickLine(bent_bar(0)),
            ThinLine(vec![(-REACH, 0), (-85, 0)]),
            ThinLine(vec![(85, 0), (REACH, 0)]),
        ],
        Drawing::Resistor => {
            vec![ThickLine(vec![(-35, REACH), (35, REACH), (35, -REACH), (-35, -REACH), (-35, REACH)])]
        }
        Drawing::Capacitor => plates().into_iter().flatten().collect(),
        Drawing::PolarisedCapacitor => {
            let plus = [ThinLine(vec![(-70, 65), (-30, 65)]), ThinLine(vec![(-50, 45), (-50, 85)])];
            let negative_plate = Filled(vec![(-75, -25), (75, -25), (75, -45), (-75, -45), (-75, -25)]);
            plates().into_iter().flatten().chain(plus).chain([negative_plate]).collect()
        }
        Drawing::Inductor => vec![coil()],
        Drawing::FerriteBead => vec![
            ThickLine(vec![(-70, 0), (50, 65), (70, 0), (-50, -65), (-70, 0)]),
            ThinLine(vec![(0, REACH), (0, 38)]),
            ThinLine(vec![(0, -38), (0, -REACH)]),
        ],
    }
}

fn with(mut shapes: Vec<Shape>, another: Shape) -> Vec<Shape> {
    shapes.push(another);
    shapes
}

/// The line from the left ends at `control_end`: on the base, or before it at an insulated gate.
fn bipolar(control_end: Mils, emitter_arrow: Shape) -> Vec<Shape> {
    vec![
        Circle((35, 0), 125),
        ThinLine(vec![(-REACH, 0), (control_end, 0)]),
        ThickLine(vec![(0, 70), (0, -70)]),
        ThinLine(vec![(0, 30), (REACH, REACH)]),
        ThinLine(vec![(0, -30), (REACH, -REACH)]),
        emitter_arrow,
    ]
}

/// `upwards` is 1 if the body diode points to the drain, and -1 if it points to the source.
fn mosfet(bulk_arrow: Shape, upwards: Mils) -> Vec<Shape> {
    let channel = [65, 0, -65].map(|y| ThickLine(vec![(20, y + 20), (20, y - 20)]));
    let (anode, cathode) = (-15 * upwards, 15 * upwards);
    let others = [
        Circle((55, 0), 130),
        ThinLine(vec![(-REACH, 0), (-10, 0)]),
        ThickLine(vec![(-10, 70), (-10, -70)]),
        ThinLine(vec![(REACH, REACH), (REACH, 65)]),
        ThinLine(vec![(20, 65), (140, 65), (140, -65), (20, -65)]),
        ThinLine(vec![(20, 0), (REACH, 0), (REACH, -REACH)]),
        bulk_arrow,
        Filled(vec![(122, anode), (158, anode), (140, cathode), (122, anode)]),
        ThinLine(vec![(122, cathode), (158, cathode)]),
    ];
    channel.into_iter().chain(others).collect()
}

fn diode(cathode_bar: Vec<Point>) -> Vec<Shape> {
    vec![
        ThickLine(vec![(-45, 0), (45, 50), (45, -50), (-45, 0)]),
        ThickLine(cathode_bar),
        ThinLine(vec![(-REACH, 0), (-45, 0)]),
        ThinLine(vec![(45, 0), (REACH, 0)]),
    ]
}

fn bent_bar(x: Mils) -> Vec<Point> {
    vec![(x + 20, 65), (x, 45), (x, -45), (x - 20, -65)]
}

/// The head of an arrow on the line from `from` to its `tip`.
fn arrow(from: Point, tip: Point) -> Shape {
    const LENGTH: f32 = 45.0;
    const HALF_WIDTH: f32 = 15.0;
    let (sin, cos) = ((tip.1 - from.1) as f32).atan2((tip.0 - from.0) as f32).sin_cos();
    let corner = |aside: f32| {
        (tip.0 - (LENGTH * cos + aside * sin).round() as Mils, tip.1 - (LENGTH * sin - aside * cos).round() as Mils)
    };
    Filled(vec![tip, corner(HALF_WIDTH), corner(-HALF_WIDTH), tip])
}

/// Of short lines, since the versions of KiCad disagree on which way half a circle bends.
fn coil() -> Shape {
    const TURNS: Mils = 4;
    const LINES_PER_TURN: Mils = 8;
    const RADIUS: Mils = REACH / TURNS;
    let point = |step: Mils| {
        let middle = REACH - RADIUS - step / LINES_PER_TURN * 2 * RADIUS;
        let (sin, cos) = (PI * (step % LINES_PER_TURN) as f32 / LINES_PER_TURN as f32).sin_cos();
        ((RADIUS as f32 * sin).round() as Mils, middle + (RADIUS as f32 * cos).round() as Mils)
    };
    ThickLine((0..=TURNS * LINES_PER_TURN).map(point).collect())
}
