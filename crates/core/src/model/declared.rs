//! A family's characteristics as written, and the checks that concern several: names, derivations, ranges.

use super::{
    Characteristic, Expression,
    checker::Checker,
    hint,
    name::check_column_name,
    rule::KnownNames,
    schema,
    yaml::{Located, LocatedText},
};

pub(super) struct Declared {
    pub name: LocatedText,
    /// The type that declares it.
    pub owner: Option<String>,
    pub written: Located<schema::Characteristic>,
    /// `None` if it has none, or one that cannot be used.
    pub formula: Option<Expression>,
}

impl Declared {
    pub fn new((name, written): (LocatedText, Located<schema::Characteristic>), owner: Option<&str>) -> Self {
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
    let mut names = KnownNames { sections, ..KnownNames::default() };
    for declared in &mut pending {
        checker.check_sql_name(&declared.name, check_column_name);
        if names.characteristics.contains(&declared.name.value) {
            let advice = "declare it once, in the family or in a type above all that have it";
            checker.report(declared.name.location, format!("the name `{}` is taken; {advice}", declared.name.value));
        }
        names.characteristics.push(declared.name.value.clone());
        names.choices.push(declared.written.value.choices.clone());
        declared.formula = declared.written.value.derive.as_ref().and_then(|formula| checker.parse(formula));
    }
    let (mut checked, mut range_ends) = (Vec::new(), Vec::new());
    while !pending.is_empty() {
        let Some(ready) = pending.iter().position(|declared| declared.input_among(&pending).is_none()) else {
            break_cycle(&mut pending, checker);
            continue;
        };
        let mut declared = pending.remove(ready);
        if let Some(high) = declared.written.value.at_most.take() {
            range_ends.push((checked.len(), high));
        }
        checked.push(Characteristic::check(declared, &checked, &mut names, checker));
    }
    for (low, high) in range_ends {
        pair_range_ends(low, &high, &mut checked, &names, checker);
    }
    checked
}

/// Each of `pending` is derived from another, so following their inputs finds a cycle.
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
    checker.report(first.written.value.derive.as_ref().unwrap_or(&first.name).location, message);
    first.formula = None;
}

/// `at_most` makes two characteristics the ends of one range.
fn pair_range_ends(
    low: usize,
    name: &LocatedText,
    all: &mut [Characteristic],
    names: &KnownNames,
    checker: &mut Checker,
) {
    let known: Vec<_> = all.iter().map(|characteristic| characteristic.name.clone()).collect();
    let Some(high) = checker.resolve("characteristic", name, &known) else { return };
    let units_are_known = !names.without_unit.contains(&known[low]) && !names.without_unit.contains(&known[high]);
    if low == high {
        checker.report(name.location, "`at_most` names another characteristic, the upper end of this one's range");
    } else if units_are_known
        && let Some(own) = all[low].dimension()
        && all[high].dimension() != Some(own)
    {
        let (low, high, own) = (&known[low], &known[high], hint::describe_dimension(own));
        checker
            .report(name.location, format!("`{low}` is {own} and `{high}` is not; the ends of a range share a unit"));
    }
    all[low].at_most = Some(known[high].clone());
    all[low].other_end = all[high].plausible;
    all[high].other_end = all[low].plausible;
}
