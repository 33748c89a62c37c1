//! The order of the pins on the left and the right of a box. Ports and buses stay together, in the order of their bits.

use indexmap::IndexMap;

use super::{
    pin_roles::{Role, without_brackets},
    symbol::{Side, SymbolPin},
    text,
};

/// So many numbered pins of one name are a bus.
const SMALLEST_BUS: usize = 3;

/// From the top down. `None` is a gap.
pub type Column = Vec<Option<SymbolPin>>;

#[derive(Default)]
struct Groups {
    buses: Vec<Vec<SymbolPin>>,
    singles: Vec<SymbolPin>,
}

/// Pins that have no side fill up the shorter one.
pub fn left_and_right(mut roles: Vec<Role>) -> [Column; 2] {
    roles.sort_by_cached_key(|(pin, _)| natural_order(&main_name(pin)));
    let mut by_stem: IndexMap<String, Vec<Role>> = IndexMap::new();
    for role in roles {
        by_stem.entry(stem(&role.0)).or_default().push(role);
    }

    let [mut left, mut right, mut free] = [(); 3].map(|()| Groups::default());
    for members in by_stem.into_values() {
        let first_side = members[0].1;
        let is_bus = members.len() >= SMALLEST_BUS;
        // A port stays whole even if one of its pins is only an input.
        let bus_side = first_side.filter(|_| members.iter().all(|(_, side)| *side == first_side));
        let pieces: Vec<(Vec<_>, _)> = match is_bus {
            true => vec![(members.into_iter().map(|(pin, _)| pin).collect(), bus_side)],
            false => members.into_iter().map(|(pin, side)| (vec![pin], side)).collect(),
        };
        for (pins, side) in pieces {
            let groups = match side {
                Some(Side::Left) => &mut left,
                Some(_) => &mut right,
                None => &mut free,
            };
            if is_bus { groups.buses.push(pins) } else { groups.singles.extend(pins) }
        }
    }

    for bus in free.buses {
        let shorter = if left.len() + free.singles.len() / 2 < right.len() { &mut left } else { &mut right };
        shorter.buses.push(bus);
    }
    let half = (left.len() + right.len() + free.singles.len()).div_ceil(2);
    let mut cut = half.saturating_sub(left.len()).min(free.singles.len());
    // Such as the two pins of a crystal.
    while cut > 0 && free.singles.get(cut).is_some_and(|next| is_pair(&free.singles[cut - 1], next)) {
        cut += 1;
    }
    right.singles.extend(free.singles.split_off(cut));
    left.singles.extend(free.singles);
    [left.into_column(), right.into_column()]
}

impl Groups {
    fn len(&self) -> usize {
        self.buses.iter().map(Vec::len).sum::<usize>() + self.singles.len()
    }

    fn into_column(self) -> Column {
        let groups = self.buses.into_iter().chain([self.singles]).filter(|group| !group.is_empty());
        groups.map(|group| group.into_iter().map(Some).collect()).collect::<Vec<Column>>().join(&None)
    }
}

/// Its first function, without overbar and brackets.
fn main_name(pin: &SymbolPin) -> String {
    without_brackets(text::functions(&pin.name)[0]).replace(['~', '{', '}'], "").to_uppercase()
}

/// `PA` of `PA12`, and `P1.` of `P1.7`. A name that ends in no number has a stem that no bus has.
fn stem(pin: &SymbolPin) -> String {
    let name = main_name(pin);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.len() < name.len() { format!("{stem}#") } else { name }
}

fn is_pair(one: &SymbolPin, other: &SymbolPin) -> bool {
    let [one, other] = [one, other].map(|pin| {
        let mut name = main_name(pin);
        name.pop();
        name
    });
    !one.is_empty() && one == other
}

/// Sorts `A2` before `A10`.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}
