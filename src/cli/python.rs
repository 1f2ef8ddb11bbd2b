//! Starts Python with the adapter, which the program carries.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::{Map, Value};

use super::program::{LONGEST_FACTS, Program};
use crate::app::world::Program as _;
use crate::base::error::Error;
use crate::base::messages::own_games as say;

/// Each module's name and source. One imports only those before it.
const ADAPTER: &[(&str, &str)] = &[
    ("faults", include_str!("../../python/plytree/adapter/faults.py")),
    ("numbers", include_str!("../../python/plytree/adapter/numbers.py")),
    ("values", include_str!("../../python/plytree/adapter/values.py")),
    ("loading", include_str!("../../python/plytree/adapter/loading.py")),
    ("rules", include_str!("../../python/plytree/adapter/rules.py")),
    ("openspiel", include_str!("../../python/plytree/adapter/openspiel.py")),
    ("states", include_str!("../../python/plytree/adapter/states.py")),
    ("ahead", include_str!("../../python/plytree/adapter/ahead.py")),
    ("server", include_str!("../../python/plytree/adapter/server.py")),
    ("process", include_str!("../../python/plytree/adapter/process.py")),
];

/// Reads the adapter's modules from the first line, since a command line is too short for them.
/// The current folder is taken off the path first, so that no user's file is taken for Python's own.
const START: &str = "\
import sys
sys.path[:] = [folder for folder in sys.path if folder]
import json, types
sys.modules['_plytree'] = types.ModuleType('_plytree')
sys.modules['_plytree'].__path__ = []
for name, source in json.loads(sys.stdin.buffer.readline()).items():
    module = sys.modules['_plytree.' + name] = types.ModuleType('_plytree.' + name)
    module.__package__, module.__file__ = '_plytree', '<plytree>/' + name + '.py'
    exec(compile(source, module.__file__, 'exec'), vars(module))
print('ready', flush=True)
module.main(float(sys.argv[1]))";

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

pub(super) fn start(timeout: Duration) -> Result<Program, Error> {
    let not_found = || Error::input(say::no_python()).hint(say::name_python());
    let mut command = Command::new(interpreter().ok_or_else(not_found)?);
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
