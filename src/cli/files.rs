//! Reading files, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use super::interrupt::Unfinished;
use crate::error::{Error, ErrorKind};
use crate::input::decode;
use crate::limits::MAX_INPUT_BYTES;
use crate::messages::command as say;

pub(super) const BUFFER: usize = 1 << 16;

/// A file's text; `-` is standard input.
pub(super) fn read(path: &Path) -> Result<String, Error> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().map_err(|error| {
        Error::input(say::cannot_read(path.display().to_string(), error.to_string()))
    })?;
    decode(&bytes).map_err(|error| error.within(path.display()))
}

pub(super) fn cannot_write(name: impl std::fmt::Display, error: Error) -> Error {
    match error.kind() {
        kind @ ErrorKind::Io(_) => {
            Error::new(kind, say::cannot_write(name.to_string(), error.message()))
        }
        _ => error,
    }
}

/// Writes beside the file and then takes its place, so that a failure leaves it as it was.
pub(super) fn write(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let fill = |file: File| {
        let mut out = BufWriter::with_capacity(BUFFER, file);
        contents(&mut out)?;
        Ok(out.flush()?)
    };
    let write = || {
        let existing = fs::metadata(path).ok();
        // A device or a pipe cannot be replaced.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fill(File::options().write(true).open(path)?);
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let draft =
            Unfinished::new(target.with_file_name(format!(".plytree-{}.part", std::process::id())));
        fill(File::create_new(draft.path())?)?;
        existing
            .map_or(Ok(()), |existing| fs::set_permissions(draft.path(), existing.permissions()))?;
        Ok(fs::rename(draft.path(), target)?)
    };
    write().map_err(|error| cannot_write(path.display(), error))
}
