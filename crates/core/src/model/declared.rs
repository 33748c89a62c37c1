//! A family's characteristics as written, and the checks that concern several: names, derivations, ranges.

use super::{
    Characteristic, Expression,
    checker::Checker,
    hint,
    name::check_column_name,
    rule::Names,
    schema,
    yaml::{Placed, Written},
};

pub(super) struct Declared {
    pub name: Written,
    /// The type that declares it.
    pub owner: Option<String>,
    pub written: Placed<schema::Characteristic>,
    /// `None` if it has none, or one that cannot be used.
    pub formula: Option<Expression>,
}

impl Declared {
    pub fn new((name, written): (Written, Placed<schema::Characteristic>), owner: Option<&str>) -> Self {
        Self { name, owner: owner.map(str::to_owned), written, formula: None }
    }

    /// The index of one of `pending` from which it is derived.
    fn input_among(&self, pending: &[Self]) -> Option<usize> {
        let inputs = self.formula.as_ref()?.names();
        pending.iter().position(|other| inputs.contains(&other.name.value.as_str()))
    }
}

/// In the order written, except that a derived characteristic follows its inputs: it is computed in that order.
pub(super) fn check_all(
    mut pending: Vec<Declared>,
    sections: Vec<String>,
    checker: &mut Checker,
) -> Vec<Characteristic> {
    let mut names = Names { sections, ..Names::default() };
    for one in &mut pending {
        checker.sql_name(&one.name, check_column_name);
        if names.characteristics.contains(&one.name.value) {
            let advice = "declare it once, in the family or in a type above all that have it";
            checker.report(one.name.place, format!("the name `{}` is taken; {advice}", one.name.value));
        }
        names.characteristics.push(one.name.value.clone());
        names.choices.push(one.written.value.choices.clone());
        one.formula = one.written.value.derive.as_ref().and_then(|formula| checker.parse(formula));
    }
    let (mut checked, mut ends) = (Vec::new(), Vec::new());
    while !pending.is_empty() {
        let Some(ready) = pending.iter().position(|one| one.input_among(&pending).is_none()) else {
            break_cycle(&mut pending, checker);
            continue;
        };
        let mut one = pending.remove(ready);
        ends.extend(one.written.value.at_most.take().map(|high| (checked.len(), high)));
        checked.push(Characteristic::check(one, &checked, &mut names, checker));
    }
    for (low, high) in ends {
        pair_ends(low, &high, &mut checked, &names, checker);
    }
    checked
}

/// Each of `pending` waits for another, so following them leads round.
fn break_cycle(pending: &mut [Declared], checker: &mut Checker) {
    let (mut path, mut next) = (Vec::new(), 0);
    while !path.contains(&next) {
        path.push(next);
        next = pending[next].input_among(pending).unwrap_or(next);
    }
    let cycle = path.iter().skip_while(|index| **index != next).chain([&next]);
    let cycle: Vec<_> = cycle.map(|index| pending[*index].name.value.as_str()).collect();
    let message = format!("this is derived from itself: {}; remove one `derive` of the cycle", cycle.join(" -> "));
    let first = &mut pending[next];
    checker.report(first.written.value.derive.as_ref().unwrap_or(&first.name).place, message);
    first.formula = None;
}

/// `at_most` makes two characteristics the ends of one range.
fn pair_ends(low: usize, name: &Written, all: &mut [Characteristic], names: &Names, checker: &mut Checker) {
    let known: Vec<_> = all.iter().map(|it| it.name.clone()).collect();
    let Some(high) = checker.known("characteristic", name, &known) else { return };
    let is_sure = !names.unsure.contains(&known[low]) && !names.unsure.contains(&known[high]);
    if low == high {
        checker.report(name.place, "`at_most` names another characteristic, the upper end of this one's range");
    } else if let Some(own) = all[low].dimension().filter(|own| is_sure && Some(*own) != all[high].dimension()) {
        let (low, high, own) = (&known[low], &known[high], hint::measured(own));
        checker.report(name.place, format!("`{low}` is {own} and `{high}` is not; the ends of a range share a unit"));
    }
    all[low].at_most = Some(known[high].clone());
    all[low].other_end = all[high].plausible;
    all[high].other_end = all[low].plausible;
}
