//! The catalogue of slips: the usual ways to get a search wrong, by hand or in code.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;
use crate::base::messages::{Text, slips as say};

/// Of two slips that explain the same, the earlier is the likelier.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Slip {
    RootTakesBound,
    NoCuts,
    RootFreshWindow,
    AlphaNotUpdated,
    BetaNotUpdated,
    ReturnsFirst,
    ReturnsLast,
    TurnNotPassed,
    DepthOffByOne,
    MissesTerminal,
    RolesSwapped,
    WrongCutTest,
    WindowSwapped,
    StartsAtZero,
    WrongLimitUpdated,
    WindowShared,
    CutLosesValue,
    NegamaxSign,
    NegamaxWindow,
    LeafSide,
    UnweightedChance,
}

impl Keyword for Slip {}

impl Slip {
    /// What goes wrong, in a few words.
    pub(crate) fn text(self) -> Text {
        self.words().0
    }

    /// What to look for in the code.
    pub(crate) fn advice(self) -> Text {
        self.words().1
    }

    fn words(self) -> (Text, Text) {
        match self {
            Slip::RootTakesBound => (say::root_takes_bound(), say::root_takes_bound_advice()),
            Slip::NoCuts => (say::no_cuts(), say::no_cuts_advice()),
            Slip::RootFreshWindow => (say::root_fresh_window(), say::root_fresh_window_advice()),
            Slip::AlphaNotUpdated => (say::alpha_not_updated(), say::alpha_not_updated_advice()),
            Slip::BetaNotUpdated => (say::beta_not_updated(), say::beta_not_updated_advice()),
            Slip::StartsAtZero => (say::starts_at_zero(), say::starts_at_zero_advice()),
            Slip::ReturnsFirst => (say::returns_first(), say::returns_first_advice()),
            Slip::ReturnsLast => (say::returns_last(), say::returns_last_advice()),
            Slip::TurnNotPassed => (say::turn_not_passed(), say::turn_not_passed_advice()),
            Slip::RolesSwapped => (say::roles_swapped(), say::roles_swapped_advice()),
            Slip::DepthOffByOne => (say::depth_off_by_one(), say::depth_off_by_one_advice()),
            Slip::MissesTerminal => (say::misses_terminal(), say::misses_terminal_advice()),
            Slip::WindowSwapped => (say::window_swapped(), say::window_swapped_advice()),
            Slip::WrongCutTest => (say::wrong_cut_test(), say::wrong_cut_test_advice()),
            Slip::WrongLimitUpdated => {
                (say::wrong_limit_updated(), say::wrong_limit_updated_advice())
            }
            Slip::WindowShared => (say::window_shared(), say::window_shared_advice()),
            Slip::CutLosesValue => (say::cut_loses_value(), say::cut_loses_value_advice()),
            Slip::NegamaxSign => (say::negamax_sign(), say::negamax_sign_advice()),
            Slip::NegamaxWindow => (say::negamax_window(), say::negamax_window_advice()),
            Slip::LeafSide => (say::leaf_side(), say::leaf_side_advice()),
            Slip::UnweightedChance => (say::unweighted_chance(), say::unweighted_chance_advice()),
        }
    }
}
