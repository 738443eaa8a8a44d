//! Playing by hand, as far as it goes without a display.

use crate::sandbox::Sandbox;

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_scripts_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .run("--record played.txt")
        .refuses("brinebound script");
    sandbox
        .play("--watch --wav heard.wav", "state")
        .refuses("no display");
    assert_eq!(sandbox.listing(), [""; 0]);
}

#[test]
fn bad_options_are_refused() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("--scale 0", "--scale"),
        ("--start moon", "moon"),
        ("--save -", "standard input"),
        ("--save a.sav --record ./a.sav", "needed for something else"),
    ] {
        sandbox.run(arguments).refuses(cause);
    }
    let misplaced = sandbox.run("--start island script -");
    assert_eq!(misplaced.fails("after its name").code, Some(2));
}

#[test]
fn a_mistake_in_the_controls_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("home/controls.conf", "\u{feff}a = Z\r\nb = Hyper\r\n");
    sandbox
        .run("")
        .refuses("controls.conf:2: unknown key `Hyper`");
}
