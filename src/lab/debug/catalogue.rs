//! The known faulty searches: for each slip, the changes to a right search that it may be.

use crate::course::Slip;
use crate::game::Side;

/// The nodes at which a fault is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Everywhere,
    Of(Side),
    Root,
    RootOf(Side),
    BelowRoot,
    BelowRootOf(Side),
    /// The nodes of whoever moves at the root.
    OfRootsSide,
    OfOtherSide,
    /// Every node of a tree in which MIN starts.
    UnderMin,
}

impl Place {
    pub(super) fn holds(self, side: Side, ply: usize, root: Side) -> bool {
        match self {
            Place::Everywhere => true,
            Place::Of(own) => side == own,
            Place::Root => ply == 0,
            Place::RootOf(own) => ply == 0 && side == own,
            Place::BelowRoot => ply > 0,
            Place::BelowRootOf(own) => ply > 0 && side == own,
            Place::OfRootsSide => side == root,
            Place::OfOtherSide => side != root,
            Place::UnderMin => root == Side::Min,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaves {
    All,
    Ends,
    Estimates,
}

/// What a faulty search does in place of the right thing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    NoCut,
    NoUpdate,
    /// The limit is updated before the best value is.
    UpdatesLate,
    /// The limit becomes each child's value, even a worse one.
    Overwrites,
    /// The limit becomes the worse of itself and the value.
    UpdatesWrongWay,
    UpdatesOther,
    /// All nodes have one α and one β.
    Shared,
    /// What happens to the window on its way to a child, seen from MAX's side.
    Passes {
        swaps: bool,
        negates_own: bool,
        negates_other: bool,
    },
    /// α and β change places in every call, the first too.
    AllSwapped,
    FirstWindow(f64, f64),
    Tests {
        own_limit: bool,
        reversed: bool,
        before_update: bool,
    },
    /// The value that causes a cut is not kept.
    CutLoses,
    /// The root is taken for the other side's, and so is all below it.
    Flipped,
    ActsAsOther,
    /// It takes the worst child, and is otherwise right.
    OtherChoice {
        other_start: bool,
    },
    TurnKept,
    StartsAtZero,
    ReturnsFirst,
    /// Each child's value replaces the best.
    KeepsLast,
    /// It finds the best, and returns the last.
    ReturnsLast,
    LastMove,
    Deeper(i32),
    DepthKept,
    /// A finished game is taken for a node without moves.
    MissesEnd,
    /// It stops only where the game is over and the limit is reached.
    NeedsBoth,
    /// A finished game is played on, to a draw.
    PlaysOn,
    NoMinus,
    Negates(Leaves),
    ChanceAs(Side),
    Mean,
    Sum,
    WeightedMean,
}

#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub(super) change: Change,
    pub(super) place: Place,
}

const ROOTS: &[Place] = &[Place::Root, Place::RootOf(Side::Max), Place::RootOf(Side::Min)];
const OF_MAX: &[Place] = &[Place::Of(Side::Max), Place::BelowRootOf(Side::Max)];
const OF_MIN: &[Place] = &[Place::Of(Side::Min), Place::BelowRootOf(Side::Min)];
const OF_BOTH: &[Place] = &[Place::Everywhere, Place::BelowRoot];
const OF_LEAVES: &[Place] = &[
    Place::Everywhere,
    Place::Of(Side::Max),
    Place::Of(Side::Min),
    Place::OfRootsSide,
    Place::OfOtherSide,
    Place::UnderMin,
];

/// Every fault that is this slip.
pub(super) fn faults(slip: Slip) -> Vec<Fault> {
    let anywhere = &[OF_BOTH, OF_MAX, OF_MIN, ROOTS].concat();
    let not_updated =
        [Change::NoUpdate, Change::UpdatesLate, Change::Overwrites, Change::UpdatesWrongWay];
    match slip {
        // This is a right search with a wrong rule for ties.
        Slip::RootTakesBound => Vec::new(),
        Slip::NoCuts => each(&[Change::NoCut], OF_BOTH),
        Slip::RootFreshWindow => each(&[Change::NoUpdate], ROOTS),
        // Negamax calls either side's limit α.
        Slip::AlphaNotUpdated => {
            [each(&not_updated, &[OF_MAX, OF_BOTH].concat()), each(&[Change::NoCut], OF_MIN)]
                .concat()
        }
        Slip::BetaNotUpdated => {
            [each(&not_updated, OF_MIN), each(&[Change::NoCut], OF_MAX)].concat()
        }
        Slip::StartsAtZero => {
            let windows = [(0.0, f64::INFINITY), (f64::NEG_INFINITY, 0.0), (0.0, 0.0)];
            let windows = windows.map(|(alpha, beta)| Change::FirstWindow(alpha, beta));
            [each(&[Change::StartsAtZero], anywhere), each(&windows, ROOTS)].concat()
        }
        Slip::ReturnsFirst => each(&[Change::ReturnsFirst], anywhere),
        Slip::ReturnsLast => [
            each(&[Change::KeepsLast, Change::ReturnsLast], anywhere),
            each(&[Change::LastMove], ROOTS),
        ]
        .concat(),
        Slip::TurnNotPassed => [
            each(&[Change::TurnKept], anywhere),
            each(&[Change::ChanceAs(Side::Max)], &[Place::Everywhere]),
        ]
        .concat(),
        Slip::RolesSwapped => {
            let choices = [true, false].map(|other_start| Change::OtherChoice { other_start });
            let as_min = each(&[Change::ChanceAs(Side::Min)], &[Place::Everywhere]);
            let others = [each(&[Change::ActsAsOther], anywhere), each(&choices, anywhere), as_min];
            [each(&[Change::Flipped], ROOTS), others.concat()].concat()
        }
        Slip::DepthOffByOne => [
            each(&[Change::Deeper(1), Change::Deeper(-1)], ROOTS),
            each(&[Change::DepthKept], anywhere),
        ]
        .concat(),
        Slip::MissesTerminal => {
            each(&[Change::MissesEnd, Change::NeedsBoth, Change::PlaysOn], &OF_LEAVES[..3])
        }
        Slip::WindowSwapped => {
            let swap = Change::Passes { swaps: true, negates_own: false, negates_other: false };
            let first = Change::FirstWindow(f64::INFINITY, f64::NEG_INFINITY);
            [each(&[swap, Change::AllSwapped], anywhere), each(&[first], ROOTS)].concat()
        }
        Slip::WrongCutTest => {
            let tests = choices_of_three().map(|[own_limit, reversed, before_update]| {
                Change::Tests { own_limit, reversed, before_update }
            });
            each(&tests.collect::<Vec<_>>(), anywhere)
        }
        Slip::WrongLimitUpdated => each(&[Change::UpdatesOther], anywhere),
        Slip::WindowShared => each(&[Change::Shared], OF_BOTH),
        Slip::CutLosesValue => each(&[Change::CutLoses], anywhere),
        Slip::NegamaxSign => each(&[Change::NoMinus], &[OF_BOTH, &[Place::Root]].concat()),
        Slip::NegamaxWindow => {
            let windows = choices_of_three().map(|[swaps, negates_own, negates_other]| {
                Change::Passes { swaps, negates_own, negates_other }
            });
            each(&windows.collect::<Vec<_>>(), &[OF_BOTH, &[Place::Root]].concat())
        }
        Slip::LeafSide => {
            each(&[Leaves::All, Leaves::Ends, Leaves::Estimates].map(Change::Negates), OF_LEAVES)
        }
        Slip::UnweightedChance => {
            each(&[Change::Mean, Change::Sum, Change::WeightedMean], &[Place::Everywhere])
        }
    }
}

fn each(changes: &[Change], places: &[Place]) -> Vec<Fault> {
    changes
        .iter()
        .flat_map(|&change| places.iter().map(move |&place| Fault { change, place }))
        .collect()
}

/// Every way to answer three questions with yes or no, but for no to all.
fn choices_of_three() -> impl Iterator<Item = [bool; 3]> {
    (1..8).map(|bits| [bits & 1 != 0, bits & 2 != 0, bits & 4 != 0])
}
