//! What a student writes: numbers, lists, sheets and forms.

mod form;
mod list;
mod sheet;
mod typed;
#[cfg(feature = "workbook")]
mod workbook;

#[cfg(feature = "workbook")]
pub(crate) use form::Identity;
pub(crate) use form::{Form, Written};
pub(crate) use list::{Listed, read_list, with_e_as_and};
pub(crate) use sheet::{Entry, Fate, Filled, Sheet, read_path};
pub(crate) use typed::Typed;
