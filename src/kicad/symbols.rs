//! Gives a component a symbol for each of its packages.

use advisor_core::{
    model::{Models, Words, words::kicad::KicadWords},
    text::squash,
};
use advisor_extract::{BodySize, Pin};

use super::{
    Component, Symbol, boxed, discrete, fields,
    footprint::{Packaged, UNNUMBERED_PAD, with_numbered_pad},
    pin_roles,
    style::Style,
    symbol::Figure,
    text,
};

/// The characteristic that stands for the package of a passive.
pub(super) const SIZE: &str = "size";

/// Why a component gets no symbol.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoSymbol {
    #[error("no pin-out is known")]
    NoPinout,
    #[error("no pin-out is known for its package {0}")]
    NotInPackage(String),
}

/// The pins in one package.
struct Variant {
    /// Empty if it is unknown.
    package: String,
    body: Option<BodySize>,
    pins: Vec<Pin>,
    has_usual_drawing: bool,
}

impl Component {
    /// With `package`, only those in that one. The name of a symbol does not depend on what else is asked for.
    pub fn symbols(&self, models: &Models, package: Option<&str>) -> Result<Vec<Symbol>, NoSymbol> {
        let (style, words) = (Style::of(self, models), &models.words.kicad);
        let variants = self.variants(&style, &models.words);
        let names = self.names(&variants, &style, &models.words);
        let wanted = package.or(self.ordered.as_ref().and_then(|ordered| ordered.package.as_deref()));
        let wanted = wanted.filter(|_| !variants.is_empty() && !style.drawing.is_passive());
        let is_wanted =
            |(variant, _): &(&Variant, String)| wanted.is_none_or(|it| squash(it) == squash(&variant.package));
        let chosen: Vec<_> = variants.iter().zip(names).filter(is_wanted).collect();
        if chosen.is_empty() {
            return Err(wanted.map_or(NoSymbol::NoPinout, |package| NoSymbol::NotInPackage(package.into())));
        }
        // A code is of one pin-out. If that could be any of several, the symbols are only the part's.
        let ordered =
            self.ordered.as_ref().filter(|it| chosen.len() == 1 && (it.package.is_some() || self.packages.len() <= 1));
        let symbol = |(variant, name): (&Variant, String)| {
            let is_only_one = variants.iter().filter(|other| other.package == variant.package).count() == 1;
            let (name, codes) = match ordered {
                Some(ordered) => (self.told_apart(text::name_piece(&ordered.code)), vec![ordered.code.as_str()]),
                None if is_only_one => (name, self.codes_in(&variant.package, &style)),
                None => (name, Vec::new()),
            };
            let (footprint, filters, pins) = variant.on_footprint(&style, words);
            let figure = variant.figure(&pins, &style, words);
            Symbol {
                name,
                footprint,
                footprint_filters: filters,
                ..fields::labelled(figure, self, &style, &variant.package, &codes)
            }
        };
        Ok(chosen.into_iter().map(symbol).collect())
    }

    fn variants(&self, style: &Style, words: &Words) -> Vec<Variant> {
        let drawing = style.drawing;
        let two_pins = |package: &str| Variant {
            package: package.into(),
            body: None,
            pins: discrete::two_pins(drawing),
            has_usual_drawing: true,
        };
        if drawing.is_passive() && self.pinouts.iter().all(|pinout| pinout.pins.len() <= 2) {
            return vec![two_pins(&self.value(SIZE).unwrap_or_default())];
        }
        let has_two_leads = |package: &str| drawing.is_diode() && words.layouts.has_two_pins(package);
        let only_package =
            if let ([package], [_]) = (&self.packages[..], &self.pinouts[..]) { Some(package) } else { None };
        let mut variants = Vec::new();
        for pinout in self.pinouts.iter().filter(|pinout| !pinout.pins.is_empty()) {
            let package = pinout.package.as_ref().or(only_package).cloned().unwrap_or_default();
            if has_two_leads(&package) && pinout.pins.len() == 2 {
                // The mark on a footprint is at pad 1, whichever number the sheet gives to the cathode.
                variants.push(two_pins(&package));
                continue;
            }
            let terminals = discrete::with_terminal_names(drawing, &pinout.pins, &words.kicad);
            let has_usual_drawing = terminals.is_some();
            let pins = terminals.unwrap_or_else(|| pinout.pins.clone());
            variants.push(Variant { package, body: pinout.body, pins, has_usual_drawing });
        }
        for package in self.packages.iter().filter(|package| has_two_leads(package)) {
            if variants.iter().all(|variant| variant.package != *package) {
                variants.push(two_pins(package));
            }
        }
        variants
    }

    /// Such as `XY358_SO-8`, and `XY358_SO-8_v2` for a second pin-out in that package.
    fn names(&self, variants: &[Variant], style: &Style, words: &Words) -> Vec<String> {
        let own = text::name_piece(&self.name);
        let name = |Variant { package, pins, has_usual_drawing, .. }: &Variant| {
            let leads = pins.iter().filter(|pin| pin.number != UNNUMBERED_PAD).count();
            let tells_pins = package.contains(|c: char| c.is_ascii_digit()) || words.layouts.has_two_pins(package);
            let is_sized_by_code = style.drawing.is_passive() && self.line.is_none();
            match text::name_piece(package) {
                package if *has_usual_drawing && (package.is_empty() || is_sized_by_code) => own.clone(),
                package if package.is_empty() => format!("{own}_{leads}-pin"),
                package if tells_pins => format!("{own}_{package}"),
                package => format!("{own}_{package}-{leads}"),
            }
        };
        let names: Vec<_> = variants.iter().map(name).collect();
        let numbered = |(index, name): (usize, &String)| match names[..index].iter().filter(|it| *it == name).count() {
            0 => name.clone(),
            earlier => format!("{name}_v{}", earlier + 1),
        };
        names.iter().enumerate().map(numbered).map(|name| self.told_apart(name)).collect()
    }

    /// The first part keeps its plain name, so that a later one never changes what a name means.
    fn told_apart(&self, name: String) -> String {
        match self.part_id.filter(|_| self.has_namesake) {
            Some(id) => format!("{name}_p{id}"),
            None => name,
        }
    }

    fn codes_in(&self, package: &str, style: &Style) -> Vec<&str> {
        let is_in_package = |own: Option<&str>| style.drawing.is_passive() || own.unwrap_or_default() == package;
        let orderables = self.orderables.iter().filter(|it| is_in_package(it.package.as_deref()));
        orderables.map(|it| it.code.as_str()).collect()
    }
}

impl Variant {
    /// The footprint, which may be empty, the footprint filters, and the pins under the numbers of the pads.
    fn on_footprint(&self, style: &Style, words: &KicadWords) -> (String, Vec<String>, Vec<Pin>) {
        let packaged = Packaged { package: &self.package, body: self.body, drawing: style.drawing, pins: &self.pins };
        if let Some((footprint, pins)) = packaged.footprint(words) {
            let footprint = text::plain(footprint);
            let name = footprint.split_once(':').map_or("", |(_, name)| name);
            let filter = format!("{}*", name.replace(' ', "?"));
            return (footprint, vec![filter], pins);
        }
        let filters = match style.filter.filter(|_| self.has_usual_drawing) {
            Some(filter) => vec![text::plain(filter)],
            None => packaged.filters(words),
        };
        (String::new(), filters, with_numbered_pad(&self.pins))
    }

    fn figure(&self, pins: &[Pin], style: &Style, words: &KicadWords) -> Figure {
        if self.has_usual_drawing {
            discrete::figure(style.drawing, pins, words)
        } else {
            boxed::figure(pin_roles::roles(pins, &words.pin_names, style.passes_power))
        }
    }
}
