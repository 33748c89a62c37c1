//! A filter as it was understood: in words, as a term that reads back the same, and as the state of a control.

use advisor_core::quantity::Decimal;

use super::{Filter, Value, filter::Test};

impl Filter {
    /// Such as `Drain-source voltage ≥ 60 V`.
    pub fn words(&self) -> String {
        let (equals, is) = if self.is_negated { ("≠", "is not") } else { ("=", "is") };
        let words = match &self.test {
            Test::Present if self.is_negated => "has no value".into(),
            Test::Present => "has a value".into(),
            Test::Compare(operator, amount) => {
                format!("{} {}", operator.replace(">=", "≥").replace("<=", "≤"), self.shown(amount))
            }
            Test::Between(low, high) if low != high => {
                format!("{is} from {} to {}", self.shown(low), self.shown(high))
            }
            Test::Between(..) | Test::AnyNumber(_) => format!("{equals} {}", self.values().join(" or ")),
            Test::AnyText(_) => format!("{is} {}", self.values().join(" or ")),
            Test::Contains(text) => format!("{} {text}", if self.is_negated { "lacks" } else { "contains" }),
            Test::AnyPart(_) => format!("{is} like {}", self.values().join(" or ")),
        };
        format!("{} {words}", self.field.title)
    }

    /// Such as `vds_max>=60 V`.
    pub fn term(&self) -> String {
        let operator = match &self.test {
            Test::Compare(operator, _) => operator,
            Test::Contains(_) => "~",
            _ if self.is_negated => "!=",
            _ => "=",
        };
        format!("{}{operator}{}", self.field.name, self.values().join("|"))
    }

    /// What the boxes for the lowest and the highest value hold, if they can show it. A box that leaves its end out
    /// starts with `>` or `<`.
    pub fn ends(&self) -> Option<[Option<String>; 2]> {
        match &self.test {
            _ if self.is_negated => None,
            Test::Between(low, high) => Some([Some(self.shown(low)), Some(self.shown(high))]),
            Test::Compare(operator, amount) => {
                let strictness = if operator.ends_with('=') { "" } else { operator };
                let end = Some(format!("{strictness}{}", self.shown(amount)));
                Some(if operator.starts_with('>') { [end, None] } else { [None, end] })
            }
            _ => None,
        }
    }

    /// The entries of a pick-list that are ticked, if ticks can show it. Where a part can have several choices, two
    /// ticks ask for both.
    pub fn ticks(&self) -> Option<&[String]> {
        let Test::AnyText(texts) = &self.test else { return None };
        let is_shown = self.field.has_pick_list() && !self.is_negated && (!self.field.several || texts.len() == 1);
        is_shown.then_some(texts)
    }

    fn values(&self) -> Vec<String> {
        match &self.test {
            Test::Present => vec!["*".into()],
            Test::Between(low, high) if low != high => vec![format!("{}..{}", self.shown(low), self.shown(high))],
            Test::Compare(_, amount) | Test::Between(amount, _) => vec![self.shown(amount)],
            Test::AnyNumber(amounts) => amounts.iter().map(|amount| self.shown(amount)).collect(),
            Test::AnyText(texts) => texts.clone(),
            Test::Contains(text) => vec![text.clone()],
            Test::AnyPart(codes) => codes.iter().map(|code| code.typed.clone()).collect(),
        }
    }

    fn shown(&self, amount: &Decimal) -> String {
        Value::read(&self.field, amount.to_string()).to_string()
    }
}
