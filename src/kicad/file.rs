//! Writes a `.kicad_sym` library in the form of KiCad 6, which later versions read too.

use advisor_core::quantity::Decimal;

use super::{
    symbol::{ElectricalType, Figure, GRID, Label, Mils, PlacedPin, Point, Shape, Side, Symbol},
    text::quoted,
};

pub const START: &str = "(kicad_symbol_lib (version 20211014) (generator advisor)\n";
pub const END: &str = ")\n";

/// From the outline to the name of a pin.
pub(super) const NAME_OFFSET: Mils = 20;
const FONT: &str = "(font (size 1.27 1.27))";
const THIN: Mils = 6;
const THICK: Mils = 10;

/// The text of one symbol, to stand between [`START`] and [`END`].
pub fn entry(symbol: &Symbol) -> String {
    let Figure { shapes, pins, shows_pin_names, shows_pin_numbers, .. } = &symbol.figure;
    let numbers = if *shows_pin_numbers { "" } else { " (pin_numbers hide)" };
    let names = format!("(pin_names (offset {}){})", millimetres(NAME_OFFSET), hide_if(!shows_pin_names));
    let mut lines = vec![format!("  (symbol {}{numbers} {names} (in_bom yes) (on_board yes)", quoted(&symbol.name))];
    lines.extend(properties(symbol));
    // Unit 0 is common to all units.
    let units: [(_, Vec<_>); 2] = [(0, shapes.iter().map(shape).collect()), (1, pins.iter().map(pin).collect())];
    for (unit, items) in units {
        lines.push(format!("    (symbol {}", quoted(&format!("{}_{unit}_1", symbol.name))));
        lines.extend(items.iter().map(|item| format!("      {item}")));
        lines.push("    )".into());
    }
    lines.join("\n") + "\n  )\n"
}

/// KiCad knows the first four by their ids.
fn properties(symbol: &Symbol) -> Vec<String> {
    let filters = symbol.footprint_filters.join(" ");
    let shown = [
        ("Reference", &symbol.reference, Some(symbol.figure.reference_at)),
        ("Value", &symbol.value, Some(symbol.figure.value_at)),
    ];
    let hidden = [("Footprint", &symbol.footprint), ("Datasheet", &symbol.datasheet)]
        .into_iter()
        .chain(symbol.fields.iter().map(|(title, text)| (title.as_str(), text)))
        .chain([
            ("ki_keywords", &symbol.keywords),
            ("ki_description", &symbol.description),
            ("ki_fp_filters", &filters),
        ]);
    // The symbol editor shows hidden fields too, so they stand in rows below the drawing.
    let bottom = symbol.figure.bottom();
    let property = |(id, (title, text, label)): (usize, (&str, &String, Option<Label>))| {
        let (at, effect) = match label {
            Some(Label::StartsAt(at)) => (at, " (justify left)"),
            Some(Label::CentredOn(at)) => (at, ""),
            Some(Label::EndsAt(at)) => (at, " (justify right)"),
            None => ((0, bottom - GRID * id as Mils), " hide"),
        };
        format!(
            "    (property {} {} (id {id}) (at {} 0) (effects {FONT}{effect}))",
            quoted(title),
            quoted(text),
            xy(at)
        )
    };
    shown.into_iter().chain(hidden.map(|(title, text)| (title, text, None))).enumerate().map(property).collect()
}

fn shape(shape: &Shape) -> String {
    let polyline = |points: &[Point]| {
        let points: Vec<_> = points.iter().map(|point| format!("(xy {})", xy(*point))).collect();
        format!("polyline (pts {})", points.join(" "))
    };
    let (outline, width, fill) = match shape {
        Shape::Body(start, end) => {
            (format!("rectangle (start {}) (end {})", xy(*start), xy(*end)), THICK, "background")
        }
        Shape::Circle(at, radius) => {
            (format!("circle (center {}) (radius {})", xy(*at), millimetres(*radius)), THICK, "none")
        }
        Shape::ThinLine(points) => (polyline(points), THIN, "none"),
        Shape::ThickLine(points) => (polyline(points), THICK, "none"),
        Shape::Filled(points) => (polyline(points), THIN, "outline"),
    };
    format!("({outline} (stroke (width {}) (type default) (color 0 0 0 0)) (fill (type {fill})))", millimetres(width))
}

fn pin(PlacedPin { pin, at, side, length, is_hidden }: &PlacedPin) -> String {
    let towards_body = match side {
        Side::Left => 0,
        Side::Bottom => 90,
        Side::Right => 180,
        Side::Top => 270,
    };
    let kind = keyword(pin.electrical_type);
    let alternates: String =
        pin.alternates.iter().map(|name| format!(" (alternate {} {kind} line)", quoted(name))).collect();
    format!(
        "(pin {kind} line (at {} {towards_body}) (length {}){} \
         (name {} (effects {FONT})) (number {} (effects {FONT})){alternates})",
        xy(*at),
        millimetres(*length),
        hide_if(*is_hidden),
        quoted(&pin.name),
        quoted(&pin.number),
    )
}

fn keyword(electrical_type: ElectricalType) -> &'static str {
    match electrical_type {
        ElectricalType::Input => "input",
        ElectricalType::Output => "output",
        ElectricalType::Bidirectional => "bidirectional",
        ElectricalType::OpenCollector => "open_collector",
        ElectricalType::PowerIn => "power_in",
        ElectricalType::PowerOut => "power_out",
        ElectricalType::Passive => "passive",
        ElectricalType::NoConnect => "no_connect",
    }
}

fn hide_if(is_hidden: bool) -> &'static str {
    if is_hidden { " hide" } else { "" }
}

fn xy((x, y): Point) -> String {
    format!("{} {}", millimetres(x), millimetres(y))
}

fn millimetres(length: Mils) -> Decimal {
    let millimetres_per_mil = Decimal::new(254, 4);
    (Decimal::from(length) * millimetres_per_mil).normalize()
}
