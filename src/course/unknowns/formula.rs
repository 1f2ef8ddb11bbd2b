//! A node's true value as a formula of the unknowns, such as `min(a, max(b, 3))`.

use crate::base::limits::with_stack;
use crate::base::score::Score;
use crate::game::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Formula {
    Number(Score),
    Unknown(usize),
    /// The part that this side prefers. There are two or more, and at most one is a number.
    Best(Side, Vec<Formula>),
}

/// The least that a side can get.
fn worst(side: Side) -> Score {
    if side == Side::Max { Score::NEG_INFINITY } else { Score::INFINITY }
}

impl Formula {
    /// The greatest of the parts for MAX, and the least for MIN, without those that cannot be it.
    pub(super) fn best(side: Side, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let mut number = worst(side);
        let mut rest = Vec::new();
        let flat = parts.into_iter().flat_map(|part| match part {
            Formula::Best(inner, parts) if inner == side => parts,
            part => vec![part],
        });
        for part in flat {
            match part {
                Formula::Number(other) if side.prefers(&other, &number) => number = other,
                Formula::Number(_) => {}
                part if rest.contains(&part) => {}
                part => rest.push(part),
            }
        }
        // max(3, min(x, 2)) is 3, and max(x, min(x, y)) is x.
        let alone: Vec<_> =
            rest.iter().filter(|part| matches!(part, Formula::Unknown(_))).cloned().collect();
        let is_absorbed = |part: &Formula| matches!(part, Formula::Best(_, parts) if parts.iter().any(|one| alone.contains(one)));
        rest.retain(|part| {
            side.prefers(&part.at(&|_| worst(side.opponent())), &number) && !is_absorbed(part)
        });
        if number != worst(side) || rest.is_empty() {
            rest.push(Formula::Number(number));
        }
        if rest.len() == 1 { rest.remove(0) } else { Formula::Best(side, rest) }
    }

    /// Its value, given each unknown's. It never falls as an unknown rises.
    pub(super) fn at(&self, unknown: &dyn Fn(usize) -> Score) -> Score {
        match self {
            Formula::Number(number) => number.clone(),
            Formula::Unknown(it) => unknown(*it),
            Formula::Best(side, parts) => {
                let values = parts.iter().map(|part| with_stack(|| part.at(unknown)));
                values.fold(
                    worst(*side),
                    |best, value| if side.prefers(&value, &best) { value } else { best },
                )
            }
        }
    }

    /// The same formula with other numbers.
    pub(super) fn with_numbers(&self, change: &dyn Fn(&Score) -> Score) -> Formula {
        match self {
            Formula::Number(number) => Formula::Number(change(number)),
            Formula::Unknown(_) => self.clone(),
            Formula::Best(side, parts) => with_stack(|| {
                Formula::best(*side, parts.iter().map(|part| part.with_numbers(change)))
            }),
        }
    }

    /// Its numbers and unknowns.
    pub(super) fn atoms(&self) -> Vec<&Formula> {
        match self {
            Formula::Best(_, parts) => {
                parts.iter().flat_map(|part| with_stack(|| part.atoms())).collect()
            }
            atom => vec![atom],
        }
    }

    pub(super) fn typeset(&self, names: &[String]) -> String {
        match self {
            Formula::Number(number) => number.typeset(),
            Formula::Unknown(it) => names[*it].clone(),
            Formula::Best(side, parts) => {
                let parts: Vec<_> =
                    parts.iter().map(|part| with_stack(|| part.typeset(names))).collect();
                format!("{}({})", if *side == Side::Max { "max" } else { "min" }, parts.join(", "))
            }
        }
    }
}
