//! The files that a class has handed in.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::worksheet;
use crate::app::request::Record;
use crate::app::world::{Context, Entry};
use crate::base::error::Error;
use crate::base::limits::MAX_FORM_BYTES;
use crate::base::messages::{command, marks as say};
use crate::base::parallel;
use crate::course::answers::Form;
use crate::course::exam::Rulings;

/// How far down a folder is searched. Moodle gives each student a folder of their own.
const MOST_LEVELS: usize = 4;
/// So many files are held at a time.
pub(super) const BATCH: usize = 32;
pub(super) const FEEDBACK: &str = "-feedback.pdf";

/// A student's file, and what it holds.
pub(super) struct StudentFile {
    pub(super) name: String,
    /// Its path from the folder that was given.
    pub(super) short_path: PathBuf,
    pub(super) form: Result<Form, Error>,
    /// A hash of its bytes.
    digest: u64,
}

/// Every file that was named or is in a folder that was, in the order of their paths.
pub(super) fn collect(named: &[PathBuf], context: &Context) -> Result<Vec<StudentFile>, Error> {
    let mut found = Vec::new();
    for path in named {
        match context.world.entry(path) {
            Entry::Other => search_folder(path, Path::new(""), &mut found, context),
            _ => found.push((path.clone(), path.file_name().unwrap_or_default().into())),
        }
    }
    found.sort();
    found.dedup_by(|one, other| one.0 == other.0);

    let mut submissions = Vec::new();
    let lang = context.lang();
    for batch in found.chunks(BATCH) {
        let contents: Vec<_> =
            batch.iter().map(|(path, _)| context.bytes_of(path, MAX_FORM_BYTES)).collect();
        let read = |bytes: Result<Vec<u8>, Error>| {
            let mut hasher = DefaultHasher::new();
            bytes.as_ref().ok().hash(&mut hasher);
            let form =
                bytes.as_ref().map_err(Error::clone).and_then(|bytes| Form::read(bytes, lang));
            let is_table =
                form.is_err() && bytes.is_ok_and(|bytes| Form::is_table_of_marks(&bytes));
            (form, hasher.finish(), is_table)
        };
        let forms = parallel::map(contents.into_iter(), read);
        for ((path, short_path), (form, digest, is_table)) in batch.iter().cloned().zip(forms) {
            if is_table && !named.contains(&path) {
                continue;
            }
            if let Some(output) =
                context.output.as_ref().filter(|output| context.world.is_same_file(&path, output))
            {
                return Err(Error::input(command::output_is_input(output.display().to_string()))
                    .hint(command::other_output()));
            }
            submissions.push(StudentFile {
                name: path.display().to_string(),
                short_path,
                form,
                digest,
            });
        }
    }

    Ok(submissions)
}

fn search_folder(top: &Path, below: &Path, found: &mut Vec<(PathBuf, PathBuf)>, context: &Context) {
    let folder = if below.as_os_str().is_empty() { top.into() } else { top.join(below) };
    // What is no folder either is listed with the reason that it cannot be read.
    let Ok(names) = context.world.open_folder(&folder) else {
        return found.push((folder, below.into()));
    };
    for name in names {
        let is_hidden = name.starts_with('.')
            || name.starts_with("~$")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str());
        if is_hidden
            || [Record::FILE, Rulings::FILE].contains(&name.as_str())
            || name.ends_with(FEEDBACK)
            || worksheet::is_made_here(&name)
        {
            continue;
        }
        let short_path = below.join(name);
        match context.world.entry(&top.join(&short_path)) {
            Entry::Other if short_path.components().count() <= MOST_LEVELS => {
                search_folder(top, &short_path, found, context)
            }
            _ => found.push((top.join(&short_path), short_path)),
        }
    }
}

/// Points out two files that may be one student's, or one student's work.
pub(super) fn note_doubles(submissions: &[StudentFile], context: &Context) {
    let mut files = HashMap::new();
    let mut names = HashMap::new();
    let mut numbers = HashMap::new();
    for StudentFile { name: file, form, digest, .. } in submissions {
        let Some(form) = form.as_ref().ok().filter(|form| form.is_begun()) else { continue };
        if form.has_other_tab {
            context.note(say::other_tab(file));
        }
        if form.has_number_as_answer() {
            context.note(say::number_as_answer(file));
        }
        let name = Form::folded(&form.name);
        let number = Form::folded(&form.number);
        let same_file = files.insert(digest, file);
        let same_name = names.insert(name.clone(), file).filter(|_| !name.is_empty());
        let same_number =
            numbers.insert(number.clone(), (file, name.clone())).filter(|_| !number.is_empty());
        let student = || form.student().chars().take(80).collect::<String>();
        match (same_file, same_name, same_number) {
            (Some(other), ..) => context.note(say::same_file(other, file)),
            (_, _, Some((other, theirs))) if theirs != name => {
                context.note(say::same_number(other, file, &form.number))
            }
            (_, Some(other), _) | (_, _, Some((other, _))) => {
                context.note(say::same_student(other, file, student()))
            }
            _ => {}
        }
    }
}
