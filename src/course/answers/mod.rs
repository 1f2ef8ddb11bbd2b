//! What a student writes: numbers, lists, sheets and forms.

mod form;
mod letters;
mod list;
mod sheet;
mod typed;
mod values;
#[cfg(feature = "workbook")]
mod workbook;

#[cfg(any(feature = "workbook", feature = "page"))]
pub(crate) use form::Identity;
pub(crate) use form::{Form, Written};
pub(crate) use letters::plain;
pub(crate) use list::{Listed, read_list, with_e_as_and};
pub(crate) use sheet::{Row, Sheet, read_path};
pub(crate) use typed::Typed;
pub(crate) use values::{is_cross, is_dash, read_counts, read_tuple, read_yes};
