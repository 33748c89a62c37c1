use std::{collections::BTreeSet, fs, path::Path};

use advisor_extract::{BodySize, Pin, PinType, Pinout};
use regex::Regex;

use super::{
    symbol::{ElectricalType, GRID, PlacedPin, Shape, Side},
    symbols::NoSymbol,
    *,
};
use crate::parts::detail::StoredAmount;

/// Pins are numbered from 1, unless they are written `NUMBER=NAME`.
fn pinout(package: &str, pins: &str) -> Pinout {
    let pin = |(index, written): (usize, &str)| {
        let place = (index + 1).to_string();
        let (number, name) = written.split_once('=').unwrap_or((&place, written));
        Pin { number: number.into(), name: name.into(), ..Pin::default() }
    };
    Pinout { package: Some(package.into()), pins: pins.split(' ').enumerate().map(pin).collect(), ..Pinout::default() }
}

fn component(family: &str, pinouts: Vec<Pinout>) -> Component {
    let text = |text: &str| StoredAmount { text: Some(text.into()), ..StoredAmount::default() };
    let values = [("polarity".into(), text("NPN")), ("channel".into(), text("N"))].into();
    Component { name: "XY1".into(), family: family.into(), values, pinouts, ..Component::default() }
}

fn only_symbol(component: &Component) -> Symbol {
    let mut symbols = component.symbols(advisor_testkit::models(), None).unwrap();
    assert_eq!(symbols.len(), 1);
    symbols.remove(0)
}

fn symbol(family: &str, package: &str, pins: &str) -> Symbol {
    only_symbol(&component(family, vec![pinout(package, pins)]))
}

fn is_box(symbol: &Symbol) -> bool {
    matches!(symbol.figure.shapes[..], [Shape::Body(..)])
}

fn numbered(symbol: &Symbol) -> String {
    let pins = symbol.figure.pins.iter().map(|it| format!("{}={}", it.pin.number, it.pin.name));
    Vec::from_iter(pins.collect::<BTreeSet<_>>()).join(" ")
}

fn shown_on(symbol: &Symbol, side: Side) -> String {
    let pins = symbol.figure.pins.iter().filter(|it| it.side == side && !it.is_hidden);
    pins.map(|it| it.pin.name.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_box_has_supplies_above_ground_below_and_buses_in_order() {
    let memory = symbol("memory", "DIP", "A10 A2 A1 DQ1 DQ0 DQ2 GND NC CE# ~{OE} VCC N.C. DOUT VSS");
    let sides = [Side::Left, Side::Right, Side::Top, Side::Bottom].map(|side| shown_on(&memory, side));
    assert_eq!(sides, ["A1 A2 A10 ~{CE} ~{OE}", "DQ0 DQ1 DQ2 DOUT", "VCC", "GND VSS"]);
    assert_eq!((&*memory.name, &*memory.footprint), ("XY1_DIP-14", "Package_DIP:DIP-14_W7.62mm"));
    let places: BTreeSet<_> = memory.figure.pins.iter().map(|pin| pin.at).collect();
    assert!(places.len() == 14 && places.iter().all(|(x, y)| x % GRID == 0 && y % GRID == 0));
}

#[test]
fn a_type_is_the_sheets_or_else_only_what_the_name_makes_sure() {
    use ElectricalType::*;
    let types = |family, pinout| {
        let mut pins = only_symbol(&component(family, vec![pinout])).figure.pins;
        pins.sort_by_key(|it| it.pin.number.clone());
        pins.into_iter().map(|it| it.pin.electrical_type).collect::<Vec<_>>()
    };
    let mut switch = pinout("SO", "NC NO COM GND/ADJ VDD IRQ PB3/XTAL");
    switch.pins[4].pin_type = Some(PinType::Input);
    switch.pins[5].pin_type = Some(PinType::OpenDrain);
    assert_eq!(types("component", switch), [Passive, Passive, Passive, Passive, PowerIn, OpenCollector, Bidirectional]);
    assert_eq!(types("regulator", pinout("SO", "VIN VOUT VOUT NC")), [PowerIn, PowerOut, Passive, NoConnect]);
}

#[test]
fn a_footprint_has_a_pad_for_each_pin_and_no_other() {
    for (family, package, pins, footprint, on_pads) in [
        ("mosfet", "TO-252", "Gate(G) D S 4=Drain", "TO-252-2", "1=G 2=D 3=S"),
        ("mosfet", "TDSON-8", "S S S G D D D D", "TDSON-8-1", "1=S 2=S 3=S 4=G 5=D"),
        ("regulator", "SOT-223", "GND OUT IN EP=OUT", "SOT-223-3_TabPin2", "1=GND 2=OUT 3=IN"),
        ("regulator", "SOT-223", "IN GND OUT EP=TAB", "SOT-223", "1=IN 2=GND 3=OUT 4=TAB"),
        ("opamp", "SOT-23", "A B C D E", "SOT-23-5", "1=A 2=B 3=C 4=D 5=E"),
        ("diode", "SMA", "anode cathode", "D_SMA", "1=K 2=A"),
        ("bjt", "SOT-23", "emitter base collector", "", "1=E 2=B 3=C"),
        ("diode", "TO-220", "K A EP=K", "", "1=K 2=A 3=K"),
        ("opamp", "SOT-23", "A B C EP=D", "", "1=A 2=B 3=C 4=D"),
    ] {
        let symbol = symbol(family, package, pins);
        assert_eq!(symbol.footprint.rsplit(':').next(), Some(footprint), "{package} {pins}");
        assert_eq!(numbered(&symbol), on_pads);
    }
}

#[test]
fn a_package_of_several_widths_needs_its_size() {
    let sized = |body: Option<(f32, f32)>| {
        let body = body.map(|(length, width)| BodySize { length, width });
        only_symbol(&component("opamp", vec![Pinout { body, ..pinout("SO", "A B C D E F G H") }]))
    };
    assert_eq!(sized(Some((4.9, 3.91))).footprint, "Package_SO:SOIC-8_3.9x4.9mm_P1.27mm");
    assert_eq!(sized(Some((5.28, 5.23))).footprint, "Package_SO:SOIC-8_5.23x5.23mm_P1.27mm");
    for doubtful in [sized(None), sized(Some((5.0, 4.4)))] {
        assert_eq!((&*doubtful.footprint, &*doubtful.footprint_filters[0]), ("", "SOIC?8*"));
    }
}

#[test]
fn only_the_pins_of_one_device_are_stacked() {
    let single = symbol("mosfet", "SO", "S S S G D D D D");
    let shown: Vec<&PlacedPin> = single.figure.pins.iter().filter(|pin| !pin.is_hidden).collect();
    assert!(!is_box(&single) && shown.len() == 3);
    assert!(
        single.figure.pins.iter().all(|it| shown.iter().any(|top| (top.at, &top.pin.name) == (it.at, &it.pin.name)))
    );
    assert!(is_box(&symbol("mosfet", "SO", "S G S G D D D D")) && is_box(&symbol("diode", "SOT-23", "A A K")));
    assert!(!is_box(&symbol("diode", "SOT-23", "A n.c. K")));
}

#[test]
fn only_two_leads_need_no_pinout() {
    let in_package =
        |family, package: &str| Component { packages: vec![package.into()], ..component(family, Vec::new()) };
    assert_eq!(numbered(&only_symbol(&in_package("diode", "DO-41"))), "1=K 2=A");
    let array = Component { name: "YC164-JR-0722RL".into(), ..component("resistor", Vec::new()) };
    for without in [in_package("diode", "SOT-23"), in_package("bjt", "SOT-23"), array] {
        assert_eq!(without.symbols(advisor_testkit::models(), None).unwrap_err(), NoSymbol::NoPinout);
    }
}

#[test]
#[ignore = "needs Debian's kicad-footprints"]
fn each_footprint_is_kicads_and_has_the_pads_that_it_claims() {
    let pad = Regex::new(r#"\(pad "?([^" ]+)"? "#).unwrap();
    let packages = advisor_testkit::models().words.kicad.packages();
    let footprints: Vec<_> = packages.flat_map(|(_, package)| &package.footprints).collect();
    assert!(footprints.len() > 100);
    for footprint in footprints {
        let file = format!("{}.kicad_mod", footprint.name().replace(':', ".pretty/"));
        let text = fs::read_to_string(Path::new("/usr/share/kicad/footprints").join(&file)).expect(&file);
        let pads: BTreeSet<_> = pad.captures_iter(&text).map(|found| found[1].to_owned()).collect();
        let claimed = (1..=footprint.pins).chain(footprint.tab).map(|number| number.to_string());
        assert_eq!(pads, claimed.collect(), "{file}");
    }
}
