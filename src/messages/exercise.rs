//! x
catalogue! { x() "x" "y"; }
