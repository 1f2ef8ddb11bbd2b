//! Reading files, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::interrupt::Unfinished;
use crate::app::world::Contents;
use crate::base::error::Error;
use crate::base::limits::BUFFER;

/// Linux follows no more links than this in a row.
const MOST_LINKS: usize = 40;

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// No more than `most` bytes of a file; `-` is standard input.
pub(super) fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An ordinary file, by whatever name it goes. Opening anything else could block.
fn identity(path: &Path) -> Option<Handle> {
    Handle::from_path(path).ok().filter(|_| path.is_file())
}

/// Whether an output is the same file as an input, by any name or link.
pub(super) fn is_same(input: &Path, output: &Path) -> bool {
    let input = if is_stdin(input) { Handle::stdin().ok() } else { identity(input) };
    input.is_some() && input == identity(output)
}

/// Where writing to a path ends up.
enum Target {
    /// An ordinary file, which need not exist yet.
    File(PathBuf),
    /// A device, a pipe, or a file that is open already, such as `/dev/stdout`.
    Special,
}

/// Follows links, even one that leads to no file yet.
fn target(path: &Path) -> io::Result<Target> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return Ok(Target::Special);
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) if path.exists() && !path.is_file() => return Ok(Target::Special),
            Err(_) => return Ok(Target::File(path)),
        }
    }
    // Opening it gives the system's own error for a circle of links.
    Ok(Target::Special)
}

/// Opens a special file to add to. The program's own output keeps its place in its file.
fn open_special(path: &Path) -> io::Result<Box<dyn Write>> {
    let is = |stream: io::Result<Handle>| stream.is_ok_and(|stream| Some(stream) == identity(path));
    Ok(if is(Handle::stdout()) {
        Box::new(io::stdout())
    } else if is(Handle::stderr()) {
        Box::new(io::stderr())
    } else {
        Box::new(File::options().append(true).open(path)?)
    })
}

fn fill(file: Box<dyn Write>, contents: Contents) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(BUFFER, file);
    contents(&mut out)?;
    Ok(out.flush()?)
}

/// Writes a file beside its target. `number` tells it from other drafts.
fn draft(target: &Path, number: usize, contents: Contents) -> Result<Unfinished, Error> {
    let permissions = fs::metadata(target).ok().map(|existing| existing.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    let name = format!(".plytree-{}-{number}.part", std::process::id());
    let draft = Unfinished::new(target.with_file_name(name));
    fill(Box::new(File::create_new(draft.path())?), contents)?;
    if let Some(permissions) = permissions {
        fs::set_permissions(draft.path(), permissions)?;
    }
    Ok(draft)
}

/// Writes beside the file and then takes its place, so that a failure leaves it as it was.
pub(super) fn write(path: &Path, contents: Contents) -> Result<(), Error> {
    let Target::File(target) = target(path)? else { return fill(open_special(path)?, contents) };
    Ok(fs::rename(draft(&target, 0, contents)?.path(), target)?)
}

/// Writes every file beside its place before any takes it.
pub(super) fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Error> {
    let mut drafts = Vec::new();
    for (number, (path, bytes)) in files.iter().enumerate() {
        let write = || match target(path)? {
            Target::File(target) => {
                Ok((draft(&target, number, Box::new(|out| Ok(out.write_all(bytes)?)))?, target))
            }
            Target::Special => Err(Error::input(crate::base::messages::command::not_a_file())),
        };
        drafts.push(write().map_err(|error: Error| error.within(path.display()))?);
    }
    // A signal waits for this, so that it leaves no mixture.
    let _held = super::interrupt::leftovers();
    for (draft, target) in &drafts {
        fs::rename(draft.path(), target)?;
    }
    Ok(())
}
