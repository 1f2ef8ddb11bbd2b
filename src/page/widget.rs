//! The things that a scene's panels are made of.

use serde::Serialize;

use super::action::Action;
use crate::base::messages::{Lang, Localize};
use crate::show::{Block, Report, TextStyle, blanks, runs, unmarked};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Widget {
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
        tone: Tone,
    },
    /// Text whose spaces and lines matter.
    Verbatim {
        label: String,
        text: String,
    },
    Facts {
        facts: Vec<(String, Cell)>,
    },
    /// Each heading has whether its column is aligned to the right.
    Table {
        headings: Vec<(String, bool)>,
        rows: Vec<Vec<Cell>>,
    },
    /// SVG, which the library wrote.
    Figure {
        svg: String,
        caption: String,
    },
    Board {
        label: String,
        columns: usize,
        squares: Vec<Square>,
    },
    Button(Button),
    Field(Field),
    /// A field of several lines, with the text before a fault and the fault itself.
    Text {
        field: Field,
        fault: Option<[String; 2]>,
    },
    /// A field with a list of values, each with its label.
    Select {
        field: Field,
        choices: Vec<(String, String)>,
    },
    Check {
        label: String,
        is_on: bool,
        action: Action,
    },
    /// A button that opens a file. No more of it than `most` bytes need be read.
    Upload {
        label: String,
        most: usize,
    },
    Group {
        shape: Shape,
        widgets: Vec<Widget>,
    },
    /// Widgets that are folded away behind a line.
    Fold {
        title: String,
        summary: String,
        /// Whether it must be open, to show an error.
        has_error: bool,
        widgets: Vec<Widget>,
    },
    /// A button that downloads one of the scene's files.
    Download {
        label: String,
        file: &'static str,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Shape {
    Row,
    Column,
    /// A column in a frame.
    Card,
    /// As many columns as fit.
    Grid,
    /// A heading, with buttons at the end of its line.
    Bar,
    /// A line of buttons that share its width.
    Pad,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Cell {
    text: String,
    tone: Tone,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Button {
    pub(super) label: String,
    /// Without one it is disabled.
    pub(super) action: Option<Action>,
    pub(super) is_primary: bool,
    /// Whether a second tap at once is taken for a slip of the finger.
    pub(super) is_guarded: bool,
    /// For a button that stays down: whether it is.
    pub(super) is_pressed: Option<bool>,
    /// The name of a sign to show in place of the label.
    #[cfg_attr(test, ts(type = "'undo' | 'redo' | 'close' | null"))]
    pub(super) icon: Option<&'static str>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Field {
    pub(super) label: String,
    pub(super) text: String,
    pub(super) placeholder: String,
    pub(super) action: Action,
    pub(super) on_enter: Option<Action>,
    /// The field takes the focus whenever this changes.
    pub(super) focus: Option<String>,
    pub(super) error: Option<String>,
}

/// A cell of a board that can be tapped.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Square {
    pub(super) name: String,
    #[cfg_attr(test, ts(type = "'X' | 'O' | null"))]
    pub(super) mark: Option<char>,
    pub(super) is_picked: Option<bool>,
    pub(super) action: Option<Action>,
}

impl Field {
    pub(super) fn new(label: String, text: &str, action: Action) -> Field {
        let text = text.into();
        let placeholder = String::new();
        Field { label, text, placeholder, action, on_enter: None, focus: None, error: None }
    }
}

impl Button {
    pub(super) fn primary(self) -> Button {
        Button { is_primary: true, ..self }
    }

    pub(super) fn guarded(self) -> Button {
        Button { is_guarded: true, ..self }
    }

    pub(super) fn pressed(self, is_pressed: bool) -> Button {
        Button { is_pressed: Some(is_pressed), ..self }
    }

    pub(super) fn icon(self, icon: &'static str) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub(super) fn only_if(self, is_enabled: bool) -> Button {
        Button { action: self.action.filter(|_| is_enabled), ..self }
    }
}

impl From<Button> for Widget {
    fn from(button: Button) -> Widget {
        Widget::Button(button)
    }
}

impl Widget {
    pub(super) fn fold(title: String, summary: String, widgets: Vec<Widget>) -> Widget {
        Widget::Fold { title, summary, has_error: widgets.iter().any(Widget::has_error), widgets }
    }

    /// Adds the words that can be read in it, without opening anything.
    pub(super) fn add_text(&self, shown: &mut String) {
        let mut add = |text: &str| shown.extend([text, " "]);
        match self {
            Widget::Heading { text } | Widget::Paragraph { text, .. } => add(text),
            Widget::Fold { summary, .. } => add(summary),
            Widget::Check { label, .. } | Widget::Button(Button { label, .. }) => add(label),
            Widget::Facts { facts } => facts.iter().for_each(|(label, _)| add(label)),
            Widget::Group { widgets, .. } => {
                for widget in widgets {
                    widget.add_text(shown);
                }
            }
            _ => {}
        }
    }

    fn has_error(&self) -> bool {
        match self {
            Widget::Field(field) | Widget::Select { field, .. } => field.error.is_some(),
            Widget::Group { widgets, .. } | Widget::Fold { widgets, .. } => {
                widgets.iter().any(Widget::has_error)
            }
            _ => false,
        }
    }
}

impl Shape {
    pub(super) fn of<B: Into<Widget>>(self, widgets: impl IntoIterator<Item = B>) -> Widget {
        Widget::Group { shape: self, widgets: widgets.into_iter().map(Into::into).collect() }
    }
}

impl Cell {
    /// Inked text. All of it takes the tone of a part that is good or bad.
    pub(super) fn new(inked: &str) -> Cell {
        let tone = runs(inked).into_iter().find_map(|(ink, _)| match ink? {
            TextStyle::Good => Some(Tone::Good),
            TextStyle::Bad => Some(Tone::Bad),
            _ => None,
        });
        Cell { text: unmarked(inked), tone: tone.unwrap_or_default() }
    }
}

/// Makes widgets in one language.
#[derive(Clone, Copy)]
pub(super) struct Writer(pub(super) Lang);

impl Writer {
    pub(super) fn say(self, text: impl Localize) -> String {
        text.localize(self.0)
    }

    pub(super) fn heading(self, text: impl Localize) -> Widget {
        Widget::Heading { text: self.say(text) }
    }

    pub(super) fn paragraph(self, tone: Tone, text: impl Localize) -> Widget {
        Widget::Paragraph { text: self.say(text), tone }
    }

    pub(super) fn button(self, label: impl Localize, action: Action) -> Button {
        let label = self.say(label);
        let action = Some(action);
        Button { label, action, is_primary: false, is_guarded: false, is_pressed: None, icon: None }
    }
}

/// A document's blocks, as the page shows them.
pub(super) fn of_report(report: &Report) -> Vec<Widget> {
    let cells = |row: &Vec<String>| row.iter().map(|cell| Cell::new(cell)).collect();
    let block = |block: &Block| match block {
        Block::Heading(text) => Widget::Heading { text: unmarked(text) },
        Block::Paragraph(text) => Widget::Paragraph { text: unmarked(text), tone: Tone::Plain },
        Block::Note(text) => Widget::Paragraph { text: unmarked(text), tone: Tone::Faint },
        Block::Blanks(prompts) => Widget::Paragraph { text: blanks(prompts), tone: Tone::Plain },
        Block::Facts(facts) => Widget::Facts {
            facts: facts.iter().map(|(label, value)| (label.clone(), Cell::new(value))).collect(),
        },
        Block::Table(table) => Widget::Table {
            headings: table
                .columns
                .iter()
                .map(|column| (column.heading.clone(), column.right))
                .collect(),
            rows: table.rows.iter().map(cells).collect(),
        },
        Block::Figures(figures) => {
            Widget::Verbatim { label: String::new(), text: unmarked(&figures.join("\n\n")) }
        }
    };
    report.blocks.iter().map(block).collect()
}
