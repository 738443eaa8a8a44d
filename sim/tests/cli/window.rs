//! The real window, on a virtual X server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use brinebound_core::Buttons;
use brinebound_script::Script;

use crate::sandbox::{Outcome, Sandbox};

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"]);
        // It complains of each display number that it finds taken.
        server.stderr(Stdio::null());
        let mut server = Running(
            server
                .stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            name: format!(":{}", number.trim()),
            _server: server,
        }
    }

    fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("timeout");
        command
            .args(["60", "xdotool"])
            .args(arguments.split(' '))
            .env("DISPLAY", &self.name);
        assert!(
            command.output().unwrap().status.success(),
            "xdotool {arguments}"
        );
    }
}

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if done() {
            return;
        }
        sleep(Duration::from_millis(20));
    }
    panic!("it never came about that {what}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_are_played_and_recorded_even_if_the_game_is_killed() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    sandbox.write("home/controls.conf", "y = Q");
    let mut game = sandbox.command("--mute --scale 1 --start island --record played.txt");
    let game = Running(game.env("DISPLAY", &display.name).spawn().unwrap());
    display.xdotool("search --sync --onlyvisible --name ^Brinebound windowfocus --sync");
    let frames = || {
        Script::read(&sandbox.read("played.txt")[..])
            .map_or(Vec::new(), |script| script.frames().collect())
    };
    let holds = |buttons| frames().last() == Some(&buttons);

    display.xdotool("key --delay 0 q q x");
    display.xdotool("keydown Right keydown d keyup Right");
    wait_until("D alone holds Right", || holds(Buttons::RIGHT));
    display.xdotool("key F12");
    let screenshot = "home/screenshots/brinebound-0001.png";
    wait_until("there is a screenshot", || {
        sandbox.path(screenshot).exists()
    });
    // The first window that a search for any name finds is the root.
    display.xdotool("search --maxdepth 0 --name .* windowfocus");
    wait_until("losing the focus lets go", || holds(Buttons::NONE));
    drop(game);

    let presses = |button| {
        frames()
            .windows(2)
            .filter(|pair| !pair[0].contains(button) && pair[1].contains(button))
            .count()
    };
    assert_eq!(
        [Buttons::Y, Buttons::B, Buttons::RIGHT].map(presses),
        [2, 1, 1]
    );

    // The replay passes through the very picture that was photographed.
    let recording = String::from_utf8(sandbox.read("played.txt")).unwrap();
    let header = recording.lines().filter(|line| line.starts_with('#'));
    let mut script: String = header.map(|line| format!("{line}\n")).collect();
    let mut shots = Vec::new();
    for (frame, buttons) in frames().into_iter().enumerate() {
        let down = Buttons::NAMED
            .iter()
            .filter(|(button, _)| buttons.contains(*button));
        script += &match down.map(|&(_, name)| name).collect::<Vec<_>>().join("+") {
            names if names.is_empty() => "wait 1\n".to_owned(),
            names => format!("hold {names} 1\n"),
        };
        if buttons == Buttons::RIGHT {
            script += &format!("shot {frame}.png\n");
            shots.push(format!("{frame}.png"));
        }
    }
    sandbox.play("", &script).quiet();
    assert!(
        shots
            .iter()
            .any(|shot| sandbox.read(shot) == sandbox.read(screenshot))
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_watched_script_plays_as_an_unwatched_one_does() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    sandbox.write("short.txt", "mash 60 1\nstate");
    let mut watched = sandbox.command("script short.txt --start island --watch --mute");
    let watched = Outcome::from(watched.env("DISPLAY", &display.name).output().unwrap()).quiet();
    assert_eq!(
        watched.stdout,
        sandbox.run("script short.txt --start island").stdout
    );
    assert_eq!(sandbox.listing(), ["short.txt"]);
}
