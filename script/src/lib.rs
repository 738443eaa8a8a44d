//! Scripts of button presses.
