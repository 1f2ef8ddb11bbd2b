//! Colours. The hues are Okabe and Ito's, which colour-blind readers can tell apart, and none
//! carries a meaning that shape or weight does not carry too.

use crate::game::Seat;
use crate::show::Theme;

/// Each colour is `#rrggbb`.
pub(crate) struct Palette {
    pub(crate) ink: &'static str,
    pub(crate) muted: &'static str,
    /// The text of what was skipped, or is still to come. On paper its contrast is over 4.5:1.
    pub(crate) faded: &'static str,
    /// The lines of the same, at over 3:1.
    pub(crate) ghost: &'static str,
    pub(crate) paper: &'static str,
    /// The outline and the fill of each player, MAX and MIN first. Further players repeat them.
    players: &'static [(&'static str, &'static str)],
    chance: (&'static str, &'static str),
    pub(crate) strategy: &'static str,
    pub(crate) cut: &'static str,
    pub(crate) link: &'static str,
    /// A value on its way up.
    pub(crate) rising: &'static str,
    pub(crate) new_mark: &'static str,
    pub(crate) winning: &'static str,
}

impl Theme {
    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Theme::Color | Theme::Slide => &Palette {
                ink: "#1a1a1a",
                muted: "#595959",
                faded: "#757575",
                ghost: "#949494",
                paper: "#ffffff",
                players: &[
                    ("#0072b2", "#dcedf8"),
                    ("#b36b00", "#fdebc8"),
                    ("#b0538a", "#f6e1ed"),
                    ("#5b4fc0", "#e6e3f8"),
                ],
                chance: ("#555555", "#eeeeee"),
                strategy: "#008561",
                cut: "#c44e00",
                link: "#b0538a",
                rising: "#5b4fc0",
                new_mark: "#f7ef8e",
                winning: "#a6e3cf",
            },
            Theme::Print => &Palette {
                ink: "#000000",
                muted: "#444444",
                faded: "#757575",
                ghost: "#949494",
                paper: "#ffffff",
                players: &[
                    ("#000000", "#ffffff"),
                    ("#000000", "#e8e8e8"),
                    ("#000000", "#ffffff"),
                    ("#000000", "#e8e8e8"),
                    ("#000000", "#dcdcdc"),
                ],
                chance: ("#000000", "#ffffff"),
                strategy: "#000000",
                cut: "#000000",
                link: "#444444",
                rising: "#000000",
                new_mark: "#dcdcdc",
                winning: "#bbbbbb",
            },
        }
    }
}

impl Palette {
    /// A node's outline and fill.
    pub(crate) fn of(&self, seat: impl Into<Seat>, faded: bool) -> (&'static str, &'static str) {
        match seat.into().player() {
            _ if faded => (self.ghost, self.paper),
            Some(player) => self.players[player % self.players.len()],
            None => self.chance,
        }
    }

    /// The colour of an edge, or of a leaf's outline.
    pub(crate) fn line(&self, faded: bool) -> &'static str {
        if faded { self.ghost } else { self.muted }
    }

    /// The colour, unless the thing is faded.
    pub(crate) fn unless(&self, faded: bool, color: &'static str) -> &'static str {
        if faded { self.faded } else { color }
    }

    /// The fill of a board's cell that is picked out.
    pub(crate) fn cell(
        &self,
        grid: &crate::game::Grid,
        cell: usize,
        new_mark: Option<usize>,
        faded: bool,
    ) -> Option<&'static str> {
        let new = (new_mark == Some(cell)).then_some(self.new_mark);
        let fill = new.or(grid.winning_cells().contains(&cell).then_some(self.winning));
        fill.map(|fill| if faded { "#eeeeee" } else { fill })
    }
}
