//! Files with an item to a line: entries, and positions.

use std::path::Path;

use crate::app::request::GameOptions;
use crate::app::world::{Context, Entry};
use crate::base::error::Error;
use crate::base::messages::{Count, command, league as say, own_games};
use crate::game::eval::split_heading;
use crate::input::without_comment;

const MOST_ENTRIES: usize = 500;

/// The players or evaluations of a file. Only a whole line can be a comment, since a command may
/// hold any character.
pub(super) fn entries(
    path: &Path,
    game: &GameOptions,
    allows_exec: bool,
    context: &Context,
) -> Result<Vec<String>, Error> {
    if context.world.entry(path) == Entry::Other
        && let Ok(names) = context.world.open_folder(path)
    {
        return of_folder(path, names, game).map_err(|error| error.within(path.display()));
    }
    let text = context.read(path)?;
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entries: Vec<String> = lines.filter_map(entry).take(MOST_ENTRIES + 1).collect();
    for entry in &entries {
        crate::app::request::refuse_program(entry, allows_exec)
            .map_err(|error| error.within(path.display()))?;
    }
    let mut labels = Vec::new();
    for (label, _) in entries.iter().filter_map(|entry| split_heading(entry)) {
        if labels.contains(&label) && !label.ends_with("(s)") {
            context.note(say::same_label(label));
        }
        labels.push(label);
    }
    let error = match entries.len() {
        0 => Error::input(say::no_entries()),
        1..=MOST_ENTRIES => return Ok(entries),
        _ => Error::limit(say::too_many_entries(Count::from(MOST_ENTRIES))),
    };
    Err(error.within(path.display()))
}

/// Each Python file's `evaluate`, under the file's name. The game's own file is no entry.
fn of_folder(
    folder: &Path,
    mut names: Vec<String>,
    game: &GameOptions,
) -> Result<Vec<String>, Error> {
    let is_game =
        |name: &str| game.game.as_ref().is_some_and(|game| Path::new(game) == folder.join(name));
    names.retain(|name| {
        name.to_lowercase().ends_with(".py") && !name.starts_with(['.', '_']) && !is_game(name)
    });
    names.sort();
    let entry = |name: &String| {
        let label =
            name[..name.len() - ".py".len()].replace(['=', ':', '(', ')', '<', '>', '!'], " ");
        format!("{label}={}", folder.join(name).display())
    };
    match names.len() {
        0 => Err(Error::input(own_games::empty_folder())),
        1..=MOST_ENTRIES => Ok(names.iter().map(entry).collect()),
        _ => Err(Error::limit(say::too_many_entries(Count::from(MOST_ENTRIES)))),
    }
}

/// What heads the second column of a spreadsheet of entries.
const HEADINGS: [&str; 8] =
    ["formula", "eval", "evaluation", "player", "entry", "fórmula", "avaliação", "jogador"];

/// A line without the quotes that a spreadsheet, or the habit of a shell, puts around it. Two
/// columns from a spreadsheet are a label and its entry. An empty row, or the headings, is none.
fn entry(line: &str) -> Option<String> {
    let bare = |text: &str| {
        let inside = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
        inside('"').or_else(|| inside('\'')).unwrap_or(text.trim()).replace("\"\"", "\"")
    };
    let line = line.trim_end_matches([',', ';', '\t']);
    match columns(line) {
        Some((_, rest)) if HEADINGS.contains(&bare(rest).to_lowercase().as_str()) => None,
        Some((label, rest)) => Some(format!("{}={}", bare(label), bare(rest))),
        None => (!line.is_empty()).then(|| bare(line)),
    }
}

/// A label and the rest. A comma or a semicolon may also be within a call, a table or a command.
fn columns(line: &str) -> Option<(&str, &str)> {
    const SEPARATORS: [char; 3] = ['\t', ';', ','];
    if let Some((label, rest)) = line.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        return Some((label, rest.strip_prefix(SEPARATORS)?));
    }
    SEPARATORS.into_iter().find_map(|separator| {
        let (label, rest) = line.split_once(separator)?;
        let is_label =
            label.chars().all(|letter| letter.is_alphanumeric() || " _.'-@".contains(letter));
        // `x1-0,5` has a decimal comma.
        let last_word = label.rsplit([' ', '-']).next().unwrap_or_default();
        let is_decimal = separator == ','
            && last_word.len() < 4
            && last_word.parse::<u8>().is_ok()
            && rest.starts_with(|next: char| next.is_ascii_digit());
        let is_tabbed = separator == '\t' && split_heading(line).is_none();
        (is_tabbed || (is_label && !is_decimal)).then_some((label, rest))
    })
}

/// The lines of a list of positions that hold one, each with its number.
pub(super) fn position_lines(text: &str) -> Vec<(usize, &str)> {
    let lines = (1..).zip(text.lines().map(without_comment));
    lines.filter(|line| !line.1.trim_matches([',', ';', ' ', '\t']).is_empty()).collect()
}

pub(super) fn in_line(error: Error, number: usize, context: &Context) -> Error {
    error.in_line(number).within(command::batch_line(number).get(context.lang()))
}
