//! A folder to run the binary in, with no display and none of the player's files.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Sandbox(TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The names in the folder, in order.
    pub(crate) fn listing(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The binary with these arguments, split at spaces. The player's folder is `home`.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_brinebound"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command.env("BRINEBOUND_HOME", self.path("home"));
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    pub(crate) fn feed(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        let input = tempfile::NamedTempFile::new().unwrap();
        fs::write(&input, stdin).unwrap();
        self.command(arguments)
            .stdin(input.reopen().unwrap())
            .output()
            .unwrap()
            .into()
    }

    /// Plays a script with these options.
    pub(crate) fn play(&self, options: &str, script: &str) -> Outcome {
        self.feed(&format!("script - {options}"), script)
    }

    /// Saves a new voyage, and gives the bytes of its file.
    pub(crate) fn new_voyage(&self, name: &str, seed: u32) -> Vec<u8> {
        self.play(
            &format!("--start island --seed {seed} --save {name}"),
            "save",
        )
        .quiet();
        self.read(name)
    }
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// It succeeded, and said nothing on standard error.
    #[track_caller]
    pub(crate) fn quiet(self) -> Self {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self
    }

    /// It succeeded, and said this on standard error.
    #[track_caller]
    pub(crate) fn warns(self, words: &str) -> Self {
        assert!(
            self.code == Some(0) && self.stderr.contains(words),
            "{self:#?}"
        );
        self
    }

    /// It failed with one message, which says this.
    #[track_caller]
    pub(crate) fn fails(self, words: &str) -> Self {
        let errors: Vec<_> = self
            .stderr
            .lines()
            .filter(|line| line.starts_with("error: "))
            .collect();
        let one_message = matches!(errors[..], [error] if error.contains(words));
        assert!(matches!(self.code, Some(1 | 2)) && one_message, "{self:#?}");
        self
    }

    /// It failed like that before it printed any result.
    #[track_caller]
    pub(crate) fn refuses(self, words: &str) {
        assert_eq!(self.fails(words).stdout, "");
    }

    /// Each line of its output.
    pub(crate) fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// The width, the height and the RGB bytes of a PNG file.
pub(crate) fn decode_png(file: &[u8]) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let about = reader.next_frame(&mut pixels).unwrap();
    (about.width, about.height, pixels)
}
