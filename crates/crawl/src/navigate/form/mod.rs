//! Which forms to send, and with what. `rules` tells searches from other forms, and `plan` and `hint` fill them.

mod hint;
mod identity;
mod plan;
mod rules;
#[cfg(test)]
mod tests;

pub(super) use self::{
    hint::hinted_searches,
    identity::FormIdentity,
    plan::{SearchKind, plan_searches},
    rules::FormRules,
};
