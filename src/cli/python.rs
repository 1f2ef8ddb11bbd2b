//! Starts Python with the adapter, which the program carries.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Map, Value};

use super::interrupt::Unfinished;
use super::program::{LONGEST_FACTS, Program};
use crate::app::world::Program as _;
use crate::base::error::Error;
use crate::base::messages::own_games as say;

/// Each module's name and source.
const ADAPTER: &[(&str, &str)] = &[
    ("faults", include_str!("../../python/plytree/adapter/faults.py")),
    ("numbers", include_str!("../../python/plytree/adapter/numbers.py")),
    ("values", include_str!("../../python/plytree/adapter/values.py")),
    ("loading", include_str!("../../python/plytree/adapter/loading.py")),
    ("rules", include_str!("../../python/plytree/adapter/rules.py")),
    ("openspiel", include_str!("../../python/plytree/adapter/openspiel.py")),
    ("states", include_str!("../../python/plytree/adapter/states.py")),
    ("ahead", include_str!("../../python/plytree/adapter/ahead.py")),
    ("standins", include_str!("../../python/plytree/adapter/standins.py")),
    ("finding", include_str!("../../python/plytree/adapter/finding.py")),
    ("searching", include_str!("../../python/plytree/adapter/searching.py")),
    ("server", include_str!("../../python/plytree/adapter/server.py")),
    ("process", include_str!("../../python/plytree/adapter/process.py")),
];

/// Reads the adapter's modules from the first line, since a command line is too short for them.
/// The current folder is taken off the path first, so that no user's file is taken for Python's own.
const START: &str = "\
import sys
sys.path[:] = [folder for folder in sys.path if folder]
import importlib.machinery, json
SOURCES = json.loads(sys.stdin.buffer.readline())
class Carried:
    def find_spec(name, path, target=None):
        if name.partition('.')[0] == '_plytree':
            return importlib.machinery.ModuleSpec(name, Carried, is_package='.' not in name)
    def create_module(spec):
        return None
    def exec_module(module):
        name = module.__name__.partition('.')[2]
        module.__file__ = '<plytree>/' + name + '.py'
        exec(compile(SOURCES.get(name, ''), module.__file__, 'exec'), vars(module))
sys.meta_path.insert(0, Carried)
from _plytree.process import main
print('ready', flush=True)
main(float(sys.argv[1]))";

/// The adapter gives up by itself, and says where. This is for when it cannot.
const GRACE: Duration = Duration::from_secs(20);

/// `PLYTREE_PYTHON`, or else the Python beside the program, or else the one on the path.
fn interpreter() -> Option<PathBuf> {
    if let Some(named) = env::var_os("PLYTREE_PYTHON").filter(|named| !named.is_empty()) {
        return Some(named.into());
    }
    let names = if cfg!(windows) { ["python.exe", "py.exe"] } else { ["python3", "python"] };
    let beside = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = beside.into_iter().chain(env::split_paths(&path));
    folders.flat_map(|folder| names.map(|name| folder.join(name))).find(|file| file.is_file())
}

fn not_found() -> Error {
    Error::input(say::no_python()).hint(say::name_python())
}

pub(super) fn start(timeout: Duration) -> Result<Program, Error> {
    launch(Command::new(interpreter().ok_or_else(not_found)?), timeout)
}

/// Starts a Python that shows nothing, in a new folder which goes when it ends.
pub(super) fn start_apart(timeout: Duration) -> Result<Program, Error> {
    let scratch = Unfinished::new(tempfile::Builder::new().prefix("plytree-").tempdir()?.keep());
    let mut python = interpreter().ok_or_else(not_found)?;
    if python.components().count() > 1 {
        python = std::path::absolute(python)?;
    }
    let mut command = Command::new(python);
    // A package such as NumPy would take much of the memory for threads.
    command.current_dir(scratch.path()).stderr(Stdio::null()).env("OMP_NUM_THREADS", "1");
    let mut program = launch(command, timeout)?;
    program.scratch = Some(scratch);
    Ok(program)
}

fn launch(mut command: Command, timeout: Duration) -> Result<Program, Error> {
    command.args(["-c", START, &timeout.as_secs_f64().to_string()]);
    // The order of a set of strings must be the same in every run.
    command.env("PYTHONHASHSEED", "0").env_remove(super::caller::VARIABLE);
    let started = Program::spawn(command, timeout.saturating_add(GRACE), LONGEST_FACTS);
    let mut python = started.map_err(|error| error.hint(say::name_python()))?;
    let modules: Map<String, Value> =
        ADAPTER.iter().map(|&(name, source)| (name.into(), source.into())).collect();
    python.ask(&Value::Object(modules).to_string()).map_err(|_| not_found())?;
    Ok(python)
}
