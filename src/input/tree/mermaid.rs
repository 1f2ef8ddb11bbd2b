//! Mermaid's flowcharts: `P[Max] -->|left| a[7]`.

use super::builder::Builder;
use super::drawn::{Drawn, Edge, Piece, Scanner};
use super::lexer::Lexer;
use crate::error::Error;

/// The words that start a line which says only how the chart looks.
const STYLING: [&str; 9] = [
    "graph",
    "flowchart",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "subgraph",
    "end",
    "direction",
];

pub(super) fn resembles(text: &str) -> bool {
    let mut lexer = Lexer::over(text, front_matter_length(text)..text.len());
    lexer.start_of_next();
    let mut words = lexer.rest().split([' ', '\n', ';']).filter(|word| !word.is_empty());
    let is_headed = words.next().is_some_and(|first| ["graph", "flowchart"].contains(&first))
        && words.next().is_some_and(|way| ["TD", "TB", "BT", "LR", "RL"].contains(&way));
    is_headed
        || lexer.rest().lines().take(3).any(|line| line.contains("-->") && !line.contains('#'))
}

/// The length of the settings that may stand between two lines of `---`.
fn front_matter_length(text: &str) -> usize {
    let inside = text.strip_prefix("---\n").and_then(|rest| rest.find("\n---\n"));
    inside.map_or(0, |length| length + "---\n\n---\n".len())
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    let mut reader = Reader {
        scanner: Scanner { text, at: front_matter_length(text) },
        drawn: Drawn::default(),
    };
    loop {
        let scanner = &mut reader.scanner;
        scanner.take_while(|letter| letter.is_whitespace() || letter == ';');
        let (word, rest) = scanner
            .rest()
            .split_at(scanner.rest().find([' ', '\n', ';']).unwrap_or(scanner.rest().len()));
        if word.is_empty() {
            return reader.drawn.read(builder);
        } else if ["%%", "```", "#"].iter().any(|mark| word.starts_with(mark)) {
            scanner.take_while(|letter| letter != '\n');
        } else if STYLING.contains(&word) && !rest.trim_start_matches(' ').starts_with("--") {
            scanner.take_while(|letter| letter != '\n' && letter != ';');
        } else {
            reader.statement(builder.budget)?;
        }
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    drawn: Drawn,
}

impl Reader<'_> {
    fn skip_spaces(&mut self) {
        self.scanner.take_while(|letter| letter == ' ' || letter == '\t');
    }

    /// `A --> B & C --> D`
    fn statement(&mut self, budget: usize) -> Result<(), Error> {
        let mut parents = self.nodes()?;
        loop {
            let rest = self.scanner.rest();
            if rest.is_empty() || rest.starts_with(['\n', ';', '%', '#']) {
                return Ok(());
            }
            let label = self.arrow()?;
            let children = self.nodes()?;
            if self.drawn.edges.len() + parents.len() * children.len() > budget {
                return Err(super::over_budget(budget));
            }
            for from in &parents {
                for to in &children {
                    let edge = Edge { from: from.clone(), to: to.clone(), label: label.clone() };
                    self.drawn.edges.push(edge);
                }
            }
            parents = children;
        }
    }

    fn nodes(&mut self) -> Result<Vec<Piece>, Error> {
        let mut nodes = vec![self.node()?];
        while self.scanner.take("&") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    /// An identifier, and any text in the brackets that give its shape.
    fn node(&mut self) -> Result<Piece, Error> {
        self.skip_spaces();
        let scanner = &mut self.scanner;
        let id = scanner.identifier()?;
        let at = scanner.at;
        if !scanner.take_while(|letter| "[({>/\\".contains(letter)).is_empty() {
            let text = if scanner.take("\"") {
                scanner.take_until("\"", at)?
            } else {
                scanner.take_while(|letter| !"])}\n".contains(letter)).trim_end_matches(['/', '\\'])
            };
            if scanner.take_while(|letter| "])}/\\".contains(letter)).is_empty() {
                return Err(scanner.unexpected());
            }
            self.drawn.labels.push((id.clone(), Piece { text: text.into(), at }));
        }
        if scanner.take(":::") {
            scanner.identifier()?;
        }
        self.skip_spaces();
        Ok(id)
    }

    /// An arrow of any style, and its label: `-->`, `-.->|left|` or `-- left -->`.
    fn arrow(&mut self) -> Result<Option<String>, Error> {
        let scanner = &mut self.scanner;
        let at = scanner.at;
        let stem = scanner.take_while(|letter| "-=.".contains(letter));
        let mut label = None;
        if !scanner.take(">") && stem.len() < 3 {
            let ends = [("--", "--"), ("==", "=="), ("-.", ".-")];
            let Some((_, end)) = ends.into_iter().find(|(start, _)| *start == stem) else {
                scanner.at = at;
                return Err(scanner.unexpected());
            };
            label = Some(scanner.take_until(end, at)?).filter(|label| !label.contains('\n'));
            label.ok_or_else(|| Scanner { at, ..*scanner }.unexpected())?;
            scanner.take_while(|letter| "-=".contains(letter));
            scanner.take(">");
        }
        self.skip_spaces();
        if self.scanner.take("|") {
            label = Some(self.scanner.take_until("|", self.scanner.at - 1)?);
        }
        Ok(label.map(|label| label.trim().trim_matches('"').to_owned()))
    }
}
